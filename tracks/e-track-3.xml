<?xml version="1.0" encoding="UTF-8"?>
<params name="e-track-3">
  <!-- Figures from TORCS 1.3.7's e-track-3, by Eric Espié and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 1999 by Eric Espie
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="grass">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="asphalt-e3-1">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.0005" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt-e3-striped-line">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.0005" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt-pit-e3">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.0005" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt-white-tile">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.0005" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt2-e3">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.0005" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="barrier-e3">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="tire-wall-e3">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
    <section name="grass-side-e3">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.04" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="grass-e3">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.04" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="curb-red-e3">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="curb-concrete-e3">
      <attnum name="friction" val="0.9" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.005" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="curb-green-e3">
      <attnum name="friction" val="0.9" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.005" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="wall-1-e3">
      <attnum name="friction" val="0.05" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="E-Track 3" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="asphalt-e3-1" />
    <attnum name="width" unit="m" val="12.0" />
    <attnum name="profil steps length" unit="m" val="6" />
    <section name="Left Side">
      <attstr name="surface" val="grass-side-e3" />
      <attnum name="width" val="5.0" />
    </section>
    <section name="Right Side">
      <attstr name="surface" val="asphalt-pit-e3" />
      <attnum name="width" val="15.0" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="barrier-e3" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="barrier-e3" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="s15-1" />
      <attstr name="start" val="last segment" />
      <attstr name="end" val="start lane 4" />
      <attstr name="exit" val="s3-2" />
    </section>
    <section name="Track Segments">
      <section name="start lane">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-white-tile" />
        <attnum name="lg" unit="m" val="1.0" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-pit-e3" />
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="wall-1-e3" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="start lane 1">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-e3-1" />
        <attnum name="lg" unit="m" val="29.0" />
        <attnum name="z end" unit="m" val="0.1" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-pit-e3" />
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="wall-1-e3" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="start lane 2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60" />
        <attnum name="z end" unit="m" val="-0.1" />
        <section name="Right Side">
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="wall-1-e3" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="start lane 3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <attnum name="z end" unit="m" val="0.1" />
        <section name="Right Side">
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="wall-1-e3" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="start lane 4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60" />
        <attnum name="z end" unit="m" val="0" />
        <section name="Right Side">
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="wall-1-e3" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="s1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="1" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-white-tile" />
          <attnum name="start width" val="15.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0" />
        </section>
      </section>
      <section name="s1-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="24" />
        <attnum name="z end" unit="m" val="0.05" />
        <attstr name="surface" val="asphalt-e3-striped-line" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt2-e3" />
          <attnum name="start width" val="15.5" />
          <attnum name="end width" val="12" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0" />
        </section>
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="45" />
        <attnum name="z end" unit="m" val="-0.03" />
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80" />
        <attnum name="banking end" unit="deg" val="-1" />
        <attnum name="z end" unit="m" val="0.1" />
      </section>
      <section name="s3-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="70" />
        <attnum name="banking end" unit="deg" val="-2" />
        <attnum name="z end" unit="m" val="0.0" />
        <section name="Right Side">
          <attnum name="end width" val="12" />
        </section>
      </section>
      <section name="t1">
        <attstr name="type" val="lft" />
        <attstr name="surface" val="asphalt-e3-1" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="profil steps" val="5" />
        <section name="Right Side">
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-e3" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="3.0" />
        </section>
      </section>
      <section name="t1-1">
        <attstr name="type" val="lft" />
        <attstr name="surface" val="asphalt-e3-1" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="profil steps" val="5" />
        <section name="Right Side">
          <attnum name="end width" val="22" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-e3" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
      </section>
      <section name="s4-0">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="35" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <attnum name="banking end" unit="deg" val="2" />
        <attstr name="surface" val="asphalt-e3-1" />
        <section name="Right Side">
          <attnum name="end width" val="25" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-e3" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="5.0" />
        </section>
      </section>
      <section name="s4-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-e3" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="5" />
        </section>
      </section>
      <section name="t1-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="profil steps" val="6" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="3.0" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="11.0" />
        </section>
      </section>
      <section name="t1-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="286.479" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="-7.5" />
        <attnum name="profil end tangent" unit="%" val="-7.5" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="5.0" />
        </section>
      </section>
      <section name="t1-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="286.479" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="-7" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps" val="7" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="3.0" />
        </section>
      </section>
      <section name="t2-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="286.479" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="5.0" />
        </section>
      </section>
      <section name="t3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="55" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil steps" val="12" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="3.0" />
        </section>
      </section>
      <section name="t3-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="286.479" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="-10" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="5.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-concrete-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphalt2-e3" />
          <attnum name="start width" val="9.0" />
        </section>
      </section>
      <section name="t4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="profil steps" val="9" />
        <section name="Right Border">
          <attstr name="surface" val="curb-concrete-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="3.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="11.0" />
        </section>
      </section>
      <section name="s7-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="-3" />
        <attnum name="banking end" unit="deg" val="0.3" />
        <attstr name="surface" val="asphalt-e3-1" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="5.0" />
          <attnum name="end width" val="8.0" />
        </section>
      </section>
      <section name="s7-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="-0.1" />
        <attstr name="surface" val="asphalt-e3-1" />
      </section>
      <section name="s7-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="-3" />
        <section name="Left Side">
          <attnum name="end width" val="2.5" />
        </section>
      </section>
      <section name="t5-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="-2" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt2-e3" />
          <attnum name="end width" val="3.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphalt2-e3" />
          <attnum name="start width" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attnum name="height" val=".05" />
          <attstr name="style" val="curb" />
          <attstr name="surface" val="curb-red-e3" />
        </section>
      </section>
      <section name="t5-11">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="banking end" unit="deg" val="2" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt2-e3" />
          <attnum name="end width" val="2.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attnum name="height" val=".05" />
          <attstr name="style" val="curb" />
          <attstr name="surface" val="curb-red-e3" />
        </section>
      </section>
      <section name="t5-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="67" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="8" />
        <section name="Left Side">
          <attnum name="start width" val="2.5" />
          <attnum name="end width" val="12.0" />
          <attstr name="surface" val="grass-side-e3" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="0.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attnum name="height" val="0.0" />
          <attstr name="style" val="curb" />
          <attstr name="surface" val="curb-red-e3" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-e3" />
        </section>
      </section>
      <section name="s8-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="asphalt-e3-1" />
        <attnum name="grade" unit="%" val="0.1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0.3" />
        <section name="Left Side">
          <attnum name="start width" val="8.0" />
          <attnum name="end width" val="16.0" />
          <attstr name="surface" val="grass-e3" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="4.0" />
          <attnum name="height" val="0.0" />
          <attstr name="style" val="curb" />
          <attstr name="surface" val="curb-green-e3" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="2.0" />
          <attnum name="end width" val="5.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0" />
        </section>
      </section>
      <section name="s8-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="49" />
        <attstr name="surface" val="asphalt-e3-1" />
        <attnum name="grade" unit="%" val="3.5" />
        <attnum name="profil end tangent" unit="%" val="3.5" />
        <attnum name="banking end" unit="deg" val="-0.2" />
        <section name="Right Side">
          <attstr name="surface" val="grass-side-e3" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="4.0" />
          <attnum name="height" val="0.0" />
          <attstr name="style" val="curb" />
          <attstr name="surface" val="curb-concrete-e3" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-e3" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphalt2-e3" />
        </section>
      </section>
      <section name="s8-2-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="1" />
        <section name="Left Side">
          <attnum name="end width" val="1.0" />
        </section>
      </section>
      <section name="s8-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="asphalt-e3-1" />
        <attnum name="grade" unit="%" val="4.5" />
        <attnum name="profil end tangent" unit="%" val="4.5" />
        <attnum name="banking end" unit="deg" val="-0.4" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="5.0" />
        </section>
      </section>
      <section name="s8-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="asphalt-e3-1" />
        <attnum name="grade" unit="%" val="3.8" />
        <attnum name="profil end tangent" unit="%" val="3.8" />
        <attnum name="banking end" unit="deg" val="-0.1" />
      </section>
      <section name="s8-5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="asphalt-e3-1" />
        <attnum name="grade" unit="%" val="4.1" />
        <attnum name="profil end tangent" unit="%" val="4.1" />
        <attnum name="banking end" unit="deg" val="0.1" />
      </section>
      <section name="t6">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="27" />
        <attnum name="grade" unit="%" val="0" />
      </section>
      <section name="s9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="banking end" unit="deg" val="-0.5" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="s9-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="-2.5" />
        <attnum name="banking end" unit="deg" val="-0.1" />
        <attnum name="profil end tangent" unit="%" val="-2.5" />
      </section>
      <section name="s9-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="-3.5" />
        <attnum name="banking end" unit="deg" val="1" />
        <attnum name="profil end tangent" unit="%" val="-3.5" />
      </section>
      <section name="s9-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="banking end" unit="deg" val="3" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t7-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="1" />
        <attnum name="banking end" unit="deg" val="3" />
        <attnum name="grade" unit="%" val="0" />
        <section name="Right Side">
          <attnum name="end width" val="14" />
          <attstr name="surface" val="asphalt2-e3" />
        </section>
      </section>
      <section name="t7-1-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <attnum name="banking end" unit="deg" val="2.5" />
      </section>
      <section name="t7-1-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="1" />
        <section name="Right Side">
          <attnum name="end width" val="5" />
        </section>
      </section>
      <section name="t7-1-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="18" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <attnum name="banking end" unit="deg" val="2.5" />
        <section name="Left Side">
          <attnum name="end width" val="9.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-side-e3" />
        </section>
      </section>
      <section name="t7-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="35" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <attnum name="banking end" unit="deg" val="3.5" />
      </section>
      <section name="t7-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="banking end" unit="deg" val="2" />
        <attnum name="grade" unit="%" val="3.5" />
        <attnum name="profil end tangent" unit="%" val="3.5" />
      </section>
      <section name="t7-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="banking end" unit="deg" val="3" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="t8">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="110" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.5" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="3.5" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="5.0" />
        </section>
      </section>
      <section name="t9-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="45" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="banking end" unit="deg" val="-4" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="5.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.5" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="3.5" />
        </section>
      </section>
      <section name="t9-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="130" />
        <attnum name="arc" unit="deg" val="1" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphalt2-e3" />
          <attnum name="start width" val="5.0" />
          <attnum name="end width" val="14.0" />
        </section>
      </section>
      <section name="t9-2-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="130" />
        <attnum name="arc" unit="deg" val="15" />
      </section>
      <section name="t9-2-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="130" />
        <attnum name="arc" unit="deg" val="1" />
        <section name="Left Side">
          <attnum name="end width" val="5.0" />
        </section>
      </section>
      <section name="t9-2-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="130" />
        <attnum name="arc" unit="deg" val="63" />
        <attnum name="banking end" unit="deg" val="-2" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="5.0" />
        </section>
      </section>
      <section name="t9-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="banking end" unit="deg" val="-3" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.5" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="3.5" />
          <attnum name="end width" val="7.5" />
        </section>
      </section>
      <section name="t9-5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="banking end" unit="deg" val="-1" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="9.0" />
        </section>
      </section>
      <section name="t10">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="2" />
        <section name="Left Side">
          <attnum name="end width" val="10.0" />
        </section>
      </section>
      <section name="t10-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="banking end" unit="deg" val="1.5" />
        <attnum name="profil steps" val="5" />
        <attnum name="grade" unit="%" val="-1.4" />
        <attnum name="profil end tangent" unit="%" val="-1.4" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="3.0" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="12.0" />
        </section>
      </section>
      <section name="t10-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="banking end" unit="deg" val="1" />
        <attnum name="profil steps" val="4" />
        <section name="Left Side">
          <attnum name="end width" val="11.6" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
      </section>
      <section name="t10-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="banking end" unit="deg" val="1" />
        <section name="Left Border">
          <attstr name="surface" val="curb-concrete-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="9.6" />
          <attnum name="end width" val="9.0" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
      </section>
      <section name="s11">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="asphalt-e3-1" />
        <attnum name="banking end" unit="deg" val="2" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="5.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-green-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="end width" val="8.2" />
        </section>
      </section>
      <section name="t11">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="20" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="10.2" />
          <attnum name="end width" val="9.7" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="3.0" />
          <attnum name="end width" val="7.0" />
        </section>
      </section>
      <section name="s12">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="140" />
        <attstr name="surface" val="asphalt-e3-1" />
        <attnum name="banking end" unit="deg" val="-2" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="9.0" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="5.0" />
        </section>
      </section>
      <section name="t12">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="70.0002" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="11" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="3.0" />
          <attnum name="end width" val="3.1" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="5.0" />
        </section>
      </section>
      <section name="s13">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="43.423171" />
        <attstr name="surface" val="asphalt-e3-1" />
        <attnum name="banking end" unit="deg" val="2" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="5.1" />
          <attnum name="end width" val="5.2" />
        </section>
      </section>
      <section name="t13">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="7" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="3.0" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="7.0" />
        </section>
      </section>
      <section name="s15-1">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-e3-striped-line" />
        <attnum name="lg" unit="m" val="69.633234" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Side">
          <attnum name="start width" val="5.0" />
          <attnum name="end width" val="12" />
          <attstr name="surface" val="asphalt2-e3" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-green-e3" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.5" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e3" />
          <attnum name="start width" val="4.5" />
          <attnum name="end width" val="2.4" />
        </section>
      </section>
      <section name="s15-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60" />
        <attnum name="z end" unit="m" val="0.13" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-side-e3" />
          <attnum name="start width" val="4.9" />
          <attnum name="end width" val="5.2" />
        </section>
      </section>
      <section name="s15-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="29" />
        <attnum name="z end" unit="m" val="0.02" />
        <section name="Right Side">
          <attnum name="end width" val="15.5" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="4.9" />
        </section>
      </section>
      <section name="s15-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="1" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-white-tile" />
          <attnum name="end width" val="15.5" />
        </section>
      </section>
      <section name="last segment">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-e3-1" />
        <attnum name="lg" unit="m" val="60" />
        <attnum name="z end" unit="m" val="-0.15" />
        <section name="Right Border">
          <attstr name="surface" val="wall-1-e3" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="asphalt-pit-e3" />
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="4.9" />
        </section>
      </section>
      <section name="last segment 2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60" />
        <attnum name="z end" unit="m" val="0.0" />
        <section name="Right Border">
          <attstr name="surface" val="wall-1-e3" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="asphalt-pit-e3" />
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="5.0" />
        </section>
      </section>
    </section>
  </section>
</params>
