<?xml version="1.0" encoding="UTF-8"?>
<params name="wheel-1">
  <!-- Figures from TORCS 1.3.7's wheel-1, by Eric Espié and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2001, 2012 by Eric Espié, Bernhard Wymann
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="asphalt-w1-1">
      <attnum name="friction" val="1.09" />
      <attnum name="rolling resistance" val="0.018" />
      <attnum name="roughness" val="0.0007" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt2-w1-1">
      <attnum name="friction" val="1.09" />
      <attnum name="rolling resistance" val="0.018" />
      <attnum name="roughness" val="0.0007" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt-border-w1">
      <attnum name="friction" val="1.09" />
      <attnum name="rolling resistance" val="0.018" />
      <attnum name="roughness" val="0.0007" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt-pit-w1">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.0005" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt-striped-line-w1">
      <attnum name="friction" val="1.09" />
      <attnum name="rolling resistance" val="0.018" />
      <attnum name="roughness" val="0.0007" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt-white-tile">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.0005" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="wall-1-w1">
      <attnum name="friction" val="0.05" />
    </section>
    <section name="grass-border-w1">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.04" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="grass-w1">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.04" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="curb-yellow-blue-w1">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="curb-red-yellow-w1">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="sand-w1">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.3" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="sand-border-w1">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.1" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="barrier-metal-w1">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="tire-wall-w1">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Wheel 1" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" val="14.0" />
    <attstr name="surface" val="asphalt-w1-1" />
    <attnum name="profil steps length" unit="m" val="8" />
    <section name="Left Side">
      <attnum name="width" unit="m" val="5.0" />
      <attstr name="surface" val="asphalt" />
      <attstr name="banking type" val="level" />
    </section>
    <section name="Right Side">
      <attnum name="width" unit="m" val="5.0" />
      <attstr name="surface" val="asphalt" />
      <attstr name="banking type" val="level" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="barrier-metal-w1" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="barrier-metal-w1" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="finish" />
      <attstr name="start" val="s1-3" />
      <attstr name="end" val="s1-4" />
      <attstr name="exit" val="s1-b5a" />
    </section>
    <section name="Track Segments">
      <section name="s1-4-0">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="1" />
        <attstr name="surface" val="asphalt-white-tile" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-pit-w1" />
          <attnum name="start width" val="15" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="wall-1-w1" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attstr name="surface" val="asphalt2-w1-1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="asphalt-border-w1" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="s1-4-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="grade" unit="%" val="-0.2" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Border">
          <attstr name="surface" val="wall-1-w1" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="s1-4-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="25" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="grade" unit="%" val="0.4" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Border">
          <attstr name="surface" val="wall-1-w1" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="s1-4-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="25" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="grade" unit="%" val="-0.4" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Border">
          <attstr name="surface" val="wall-1-w1" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="s1-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="49" />
        <attnum name="grade" unit="%" val="0.2" />
        <attstr name="surface" val="asphalt-w1-1" />
        <section name="Right Border">
          <attstr name="surface" val="wall-1-w1" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="s1-a5a-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="1" />
        <attnum name="grade" unit="%" val="0.0" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-white-tile" />
          <attnum name="start width" val="14.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="asphalt-white-tile" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-w1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-w1" />
        </section>
      </section>
      <section name="s1-a5a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="29" />
        <attnum name="grade" unit="%" val="-0.4" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attstr name="surface" val="asphalt-striped-line-w1" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt2-w1-1" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="asphalt-border-w1" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s1-b5a-0">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="0.4" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="end width" unit="m" val="19.0" />
          <attstr name="surface" val="grass-w1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-w1" />
        </section>
      </section>
      <section name="s1-b5a-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="-0.6" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s1-b5a-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="0.6" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s1-b5a-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="-0.4" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s1-b5a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <attnum name="grade" unit="%" val="0" />
      </section>
      <section name="s1-6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="banking end" unit="deg" val="3" />
        <attstr name="surface" val="asphalt-w1-1" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt2-w1-1" />
          <attnum name="end width" val="4" />
        </section>
      </section>
      <section name="t1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="70" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <attnum name="banking end" unit="deg" val="1" />
        <section name="Right Side">
          <attstr name="surface" val="grass-w1" />
          <attnum name="start width" val="4" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="19" />
          <attnum name="end width" val="100" />
          <attstr name="surface" val="sand-w1" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-w1" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="sand-border-w1" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t2-0">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="1000" />
        <attnum name="arc" unit="deg" val="3" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1.5" />
        <attnum name="profil end tangent" unit="%" val="-1.5" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Left Side">
          <attstr name="surface" val="sand-w1" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="4" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t2-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="1000" />
        <attnum name="arc" unit="deg" val="5" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="grade" unit="%" val="-0.5" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Left Side">
          <attnum name="end width" val="28" />
          <attstr name="surface" val="sand-w1" />
        </section>
      </section>
      <section name="t2-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="1000" />
        <attnum name="arc" unit="deg" val="3" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="grade" unit="%" val="0.5" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="grass-w1" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-metal-w1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-w1" />
        </section>
      </section>
      <section name="t2-2-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="1000" />
        <attnum name="arc" unit="deg" val="4" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="grade" unit="%" val="-1.6" />
        <attnum name="profil end tangent" unit="%" val="-0.5" />
      </section>
      <section name="t2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="1000" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="banking end" unit="deg" val="2" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="t3-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="end radius" unit="m" val="140" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Side">
          <attnum name="start width" val="4" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="50" />
          <attstr name="surface" val="sand-w1" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-w1" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="sand-border-w1" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t3-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="130" />
        <attnum name="end radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="120" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="banking end" unit="deg" val="-2" />
        <attnum name="grade" unit="%" val="-6" />
        <attnum name="profil end tangent" unit="%" val="-6" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="4" />
          <attstr name="surface" val="sand-w1" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="19" />
        </section>
      </section>
      <section name="t4-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="end radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Left Side">
          <attnum name="start width" val="4" />
          <attstr name="surface" val="grass-w1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="19" />
          <attnum name="end width" val="40" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-metal-w1" />
        </section>
      </section>
      <section name="t4-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="end radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-w1" />
        </section>
      </section>
      <section name="t4-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="180" />
        <attnum name="end radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <section name="Right Side">
          <attnum name="end width" val="25" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-w1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="3" />
        <attstr name="surface" val="asphalt-w1-1" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt2-w1-1" />
          <attnum name="end width" unit="m" val="20" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-metal-w1" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="asphalt-border-w1" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s2-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="24" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="banking end" unit="deg" val="2" />
      </section>
      <section name="s2-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="3" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="banking end" unit="deg" val="2" />
        <section name="Left Side">
          <attnum name="end width" unit="m" val="5" />
        </section>
      </section>
      <section name="t5-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="end radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="grass-w1" />
          <attnum name="end width" unit="m" val="20" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t5-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="end radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-w1" />
          <attnum name="end width" unit="m" val="40" />
        </section>
      </section>
      <section name="t6-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="end radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-w1" />
          <attnum name="end width" unit="m" val="37" />
        </section>
      </section>
      <section name="t6-1b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="140" />
        <attnum name="end radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-w1" />
          <attnum name="end width" unit="m" val="5" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-w1" />
          <attnum name="end width" unit="m" val="20" />
        </section>
      </section>
      <section name="t7-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-w1" />
          <attnum name="end width" unit="m" val="10" />
        </section>
      </section>
      <section name="s3-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="25" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="banking end" unit="deg" val="-0.5" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-w1" />
          <attnum name="end width" unit="m" val="15" />
        </section>
      </section>
      <section name="s3-1-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="banking end" unit="deg" val="0.5" />
        <attnum name="grade" unit="%" val="-0.5" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Side">
          <attstr name="surface" val="grass-w1" />
          <attnum name="end width" unit="m" val="5" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-w1" />
          <attnum name="start width" unit="m" val="14" />
          <attnum name="end width" unit="m" val="20" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="curb-yellow-blue-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-w1" />
        </section>
      </section>
      <section name="s3-1-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="25" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="banking end" unit="deg" val="1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
      </section>
      <section name="s3-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="banking end" unit="deg" val="1" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="grass-w1" />
          <attnum name="end width" unit="m" val="5" />
          <attnum name="start width" unit="m" val="21" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-metal-w1" />
        </section>
      </section>
      <section name="s3-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="90" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="banking end" unit="deg" val="2" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="s3-3-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="3" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="banking end" unit="deg" val="2" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt2-w1-1" />
          <attnum name="end width" unit="m" val="20" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="asphalt-border-w1" />
        </section>
      </section>
      <section name="s3-3-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="24" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="banking end" unit="deg" val="2" />
      </section>
      <section name="s3-3-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="3" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="banking end" unit="deg" val="2" />
        <section name="Right Side">
          <attnum name="end width" unit="m" val="5" />
        </section>
      </section>
      <section name="t8-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="end radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="120" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Side">
          <attstr name="surface" val="grass-w1" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Side">
          <attnum name="end width" unit="m" val="25" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-w1" />
        </section>
      </section>
      <section name="s4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="1" />
        <section name="Right Border">
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="curb-yellow-blue-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="24" />
        </section>
      </section>
      <section name="s4-a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="-0.5" />
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="25" />
          <attnum name="end width" unit="m" val="5" />
        </section>
      </section>
      <section name="s4-b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0.5" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-metal-w1" />
        </section>
      </section>
      <section name="s4-c">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="1.0" />
      </section>
      <section name="t9-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="end radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="70" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="sand-border-w1" />
        </section>
        <section name="Left Side">
          <attnum name="end width" unit="m" val="25" />
          <attstr name="surface" val="sand-w1" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-w1" />
        </section>
      </section>
      <section name="s5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attstr name="surface" val="asphalt-w1-1" />
        <section name="Right Border">
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-yellow-blue-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="24" />
        </section>
      </section>
      <section name="t10-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="end radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="120" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="3" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="25" />
          <attnum name="end width" unit="m" val="10" />
          <attstr name="surface" val="sand-w1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="sand-border-w1" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="s6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="159.1154" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="banking end" unit="deg" val="1" />
        <attnum name="grade" unit="%" val="-0.5" />
        <attnum name="profil end tangent" unit="%" val="0.5" />
        <section name="Right Border">
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Side">
          <attnum name="end width" unit="m" val="5" />
          <attstr name="surface" val="grass-w1" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-metal-w1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-w1" />
        </section>
      </section>
      <section name="s6-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="25.480957" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="5" />
      </section>
      <section name="s6-2-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="25" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-0.5" />
        <attnum name="profil steps length" unit="m" val="5" />
      </section>
      <section name="s6-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="banking end" unit="deg" val="-2" />
        <attnum name="grade" unit="%" val="-0.5" />
        <attnum name="profil end tangent" unit="%" val="-0.5" />
      </section>
      <section name="t11-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="end radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="85" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="t11-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="120" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="arc" unit="deg" val="5" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="t12-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="end radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="155" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="3" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
        <section name="Left Border">
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="t13-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="45" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4.5" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="t13-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="3.5" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="t13-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="3" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-w1" />
        </section>
      </section>
      <section name="s7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="surface" val="asphalt-w1-1" />
        <section name="Right Border">
          <attstr name="surface" val="grass-border-w1" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-metal-w1" />
        </section>
      </section>
      <section name="t14-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="64.999577" />
        <attstr name="surface" val="asphalt-w1-1" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-yellow-w1" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="4" />
        </section>
      </section>
      <section name="finish">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="63.227051" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attstr name="surface" val="asphalt-striped-line-w1" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt2-w1-1" />
          <attnum name="end width" val="14.5" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphalt2-w1-1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="asphalt-border-w1" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="1" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="asphalt-border-w1" />
        </section>
      </section>
      <section name="finish-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="1" />
        <attnum name="grade" unit="%" val="0" />
        <attstr name="surface" val="asphalt-w1-1" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-white-tile" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="asphalt-white-tile" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphalt2-w1-1" />
        </section>
      </section>
      <section name="s1-3">
        <attstr name="type" val="str" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="lg" unit="m" val="25" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-pit-w1" />
          <attnum name="start width" val="15.0" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="wall-1-w1" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="s1-3-1">
        <attstr name="type" val="str" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="lg" unit="m" val="25" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Border">
          <attstr name="surface" val="wall-1-w1" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="s1-3-2">
        <attstr name="type" val="str" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="z end" unit="m" val="0" />
        <section name="Right Border">
          <attstr name="surface" val="wall-1-w1" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
    </section>
  </section>
</params>
