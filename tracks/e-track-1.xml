<?xml version="1.0" encoding="UTF-8"?>
<params name="e-track-1">
  <!-- Figures from TORCS 1.3.7's e-track-1, by Eric Espié and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2000-2005 by Eric Espie, Bernhard Wymann
       Written by scripts/bundle_world.py. -->
  <section name="Header">
    <attstr name="name" val="E-Track 1" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="15.0" />
    <attstr name="surface" val="asphalt-bw3" />
    <section name="Right Side">
      <attstr name="surface" val="grass-bw1" />
      <attnum name="width" val="7.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Left Side">
      <attstr name="surface" val="grass-bw1" />
      <attnum name="width" val="7.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="barrier-bw" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="barrier-bw" />
    </section>
    <section name="Pits">
      <attstr name="side" val="left" />
      <attstr name="entry" val="s1" />
      <attstr name="start" val="s2" />
      <attstr name="end" val="s2-2" />
      <attstr name="exit" val="s3" />
    </section>
    <section name="Track Segments">
      <section name="s2-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attstr name="surface" val="asphalt-bw3" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-pits-bw3" />
          <attnum name="start width" val="15" />
        </section>
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="asphalt-bw3-pit-l" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-pits-bw3-e" />
          <attnum name="end width" val="7" />
        </section>
      </section>
      <section name="turn0">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="surface" val="asphalt-bw3" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="12" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Left Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="5.7" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-bw-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.3" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="concrete" />
          <attnum name="start width" val="0" />
          <attnum name="end width" val="13.0" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="sand" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="7" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="turn1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="120" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="50" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="7" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="concrete" />
          <attnum name="start width" val="13" />
          <attnum name="end width" val="0" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="sand" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="7" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-bw" />
        </section>
      </section>
      <section name="segment2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="200" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="z end" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="40" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="7" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0" />
        </section>
      </section>
      <section name="turn3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="banking end" unit="deg" val="3" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
      </section>
      <section name="turn4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="90" />
      </section>
      <section name="segment5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
      </section>
      <section name="turn6">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="5.7" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-bw-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.3" />
        </section>
      </section>
      <section name="segment7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="200" />
        <attnum name="grade" unit="%" val="3" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="40" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Right Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="7" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
      </section>
      <section name="turn8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Left Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="5.7" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-bw-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.3" />
        </section>
      </section>
      <section name="segment9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attnum name="profil steps length" unit="m" val="10" />
        <section name="Left Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="7" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
      </section>
      <section name="turn10">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="5.7" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-bw-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.3" />
        </section>
      </section>
      <section name="segment11">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="profil steps length" unit="m" val="9" />
        <section name="Right Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="7" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
      </section>
      <section name="segment12">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="banking end" unit="deg" val="-5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="20" />
      </section>
      <section name="turn13">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="grade" unit="%" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="5.7" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-bw-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.3" />
        </section>
      </section>
      <section name="turn14">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="25" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="grade" unit="%" val="-2" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <section name="Left Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="5.7" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-bw-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.3" />
        </section>
      </section>
      <section name="segment15">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" val="10" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="20" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="7" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="5" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-bw-r" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2" />
        </section>
      </section>
      <section name="segment16">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="z end" val="12" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="7" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
      </section>
      <section name="segment17">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="z end" val="8" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <attnum name="profil end tangent" unit="%" val="-8" />
      </section>
      <section name="segment18">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="z end" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="20" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="turn19">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="500" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="z end" val="15" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="40" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="turn20">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="-1" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="20" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="turn21">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <section name="Right Side">
          <attstr name="surface" val="concrete" />
          <attnum name="start width" val="5" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-bw-r" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2" />
        </section>
      </section>
      <section name="turn22">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="15" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Side">
          <attstr name="surface" val="concrete" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="concrete" />
          <attnum name="start width" val="6" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-bw-l" />
          <attstr name="style" val="curb" />
          <attnum name="width" val="1.0" />
          <attnum name="height" val="0.2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="turn23">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="15" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Left Side">
          <attstr name="surface" val="concrete" />
          <attnum name="start width" val="7" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="concrete" />
          <attnum name="start width" val="1" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-bw-r" />
          <attstr name="style" val="curb" />
          <attnum name="width" val="1.0" />
          <attnum name="height" val="0.2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-bw" />
        </section>
      </section>
      <section name="segment24">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <section name="Right Side">
          <attstr name="surface" val="concrete" />
          <attnum name="start width" val="2" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
      </section>
      <section name="turn25">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="15" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Side">
          <attstr name="surface" val="concrete" />
          <attnum name="start width" val="3" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-bw-r" />
          <attstr name="style" val="curb" />
          <attnum name="width" val="1.0" />
          <attnum name="height" val="0.2" />
        </section>
      </section>
      <section name="turn26">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="15" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Side">
          <attstr name="surface" val="concrete" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="7" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="concrete" />
          <attnum name="start width" val="6" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-bw-l" />
          <attstr name="style" val="curb" />
          <attnum name="width" val="1.0" />
          <attnum name="height" val="0.2" />
        </section>
      </section>
      <section name="turn27">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="154.61524227" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="z end" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="20" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-bw1" />
          <attnum name="start width" val="7" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-bw1" />
        </section>
      </section>
      <section name="segment28">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20.19237887" />
      </section>
      <section name="s1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="asphalt-bw3-pit-l" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-pits-bw3-e" />
          <attnum name="end width" val="15" />
        </section>
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attstr name="surface" val="asphalt-bw3" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-pits-bw3" />
        </section>
      </section>
    </section>
  </section>
  <section name="Surfaces">
    <section name="concrete">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.0035" />
      <attnum name="roughness" unit="mm" val="1.0" />
      <attnum name="roughness wavelength" unit="cm" val="5.0" />
    </section>
    <section name="grass">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="sand">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.1" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="tire-wall">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
    <section name="asphalt-bw3">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-bw3-pit-l">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-pits-bw3-e">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-pits-bw3">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="grass-bw1">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="curb-bw-r">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="curb-bw-l">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="barrier-bw">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
  </section>
</params>
