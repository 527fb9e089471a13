<?xml version="1.0" encoding="UTF-8"?>
<params name="e-track-2">
  <!-- Figures from TORCS 1.3.7's e-track-2, by Eric Espié and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2000, 2013 by B.Wymann, Eric Espie
       Written by scripts/bundle_world.py. -->
  <section name="Header">
    <attstr name="name" val="E-Track 2" />
    <attnum name="version" val="4" />
  </section>
  <section name="Surfaces">
    <section name="asphalt-e2-1">
      <attnum name="friction" val="1.04" />
      <attnum name="rolling resistance" val="0.021" />
      <attnum name="roughness" val="0.0007" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt-stripeleft-e2">
      <attnum name="friction" val="1.04" />
      <attnum name="rolling resistance" val="0.021" />
      <attnum name="roughness" val="0.0007" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt-pit-e2">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.0005" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt-side-e2">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.0005" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt-side-stripes-e2">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.0005" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="asphalt-white-tile">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.0005" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="grass-border-e2">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="grass-border-start-e2">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="grass-border-end-e2">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="grass-end-e2">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="grass-start-e2">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="grass-e2">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.06" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="border-e2">
      <attnum name="friction" val="0.9" />
      <attnum name="rolling resistance" val="0.035" />
      <attnum name="roughness" val="0.002" />
      <attnum name="roughness wavelength" val="0.2" />
    </section>
    <section name="border-tile-e2">
      <attnum name="friction" val="0.9" />
      <attnum name="rolling resistance" val="0.035" />
      <attnum name="roughness" val="0.002" />
      <attnum name="roughness wavelength" val="0.2" />
    </section>
    <section name="gravel-start-e2">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.3" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="gravel-end-e2">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.3" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="border-gravel-start-e2">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.1" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="border-gravel-end-e2">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.1" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="gravel-e2">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.3" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="border-gravel-e2">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.1" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="curb-red-white-e2">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.025" />
      <attnum name="roughness" val="0.1" />
      <attnum name="roughness wavelength" val="2.0" />
    </section>
    <section name="wall-1-e2">
      <attnum name="friction" val="0.05" />
    </section>
    <section name="wall-2-e2">
      <attnum name="friction" val="0.05" />
    </section>
    <section name="barrier-1-e2">
      <attnum name="friction" val="0.1" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="barrier-2-e2">
      <attnum name="friction" val="0.1" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="barrier-3-e2">
      <attnum name="friction" val="0.1" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="tire-wall-at-e2">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
    <section name="tire-wall-green-e2">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
    <section name="tire-wall-se-e2">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
    <section name="tire-wall-ur-e2">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
  </section>
  <section name="Main Track">
    <attstr name="surface" val="asphalt-e2-1" />
    <attnum name="width" unit="m" val="12.0" />
    <attnum name="profil steps length" unit="m" val="6" />
    <section name="Right Side">
      <attstr name="surface" val="grass-e2" />
      <attnum name="width" val="8.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Right Border">
      <attnum name="width" val="2.0" />
      <attstr name="surface" val="grass-border-e2" />
      <attstr name="style" val="plan" />
    </section>
    <section name="Left Side">
      <attstr name="surface" val="grass-e2" />
      <attnum name="width" val="15.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="barrier-1-e2" />
    </section>
    <section name="Pits">
      <attstr name="side" val="left" />
      <attstr name="entry" val="pit-entry" />
      <attstr name="start" val="pit-start" />
      <attstr name="end" val="start lane" />
      <attstr name="exit" val="pit-exit" />
    </section>
    <section name="Track Segments">
      <section name="start">
        <attstr name="surface" val="asphalt-white-tile" />
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="1" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-pit-e2" />
          <attnum name="start width" val="14.5" />
          <attnum name="end width" val="14.5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="wall-1-e2" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall-2-e2" />
        </section>
      </section>
      <section name="start lane">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-e2-1" />
        <attnum name="lg" unit="m" val="224" />
      </section>
      <section name="pit-exit-0">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="1" />
        <attstr name="surface" val="asphalt-stripeleft-e2" />
        <section name="Left Side">
          <attnum name="start width" val="15" />
          <attnum name="width" val="15" />
          <attstr name="surface" val="asphalt-white-tile" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="pit-exit">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="199" />
        <attstr name="surface" val="asphalt-stripeleft-e2" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Left Side">
          <attnum name="start width" val="15" />
          <attnum name="end width" val="5.0" />
          <attstr name="surface" val="asphalt-side-e2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="s00">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-e2-1" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-end-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-end-e2" />
          <attnum name="start width" val="3" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="s0">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-e2-1" />
        <attnum name="lg" unit="m" val="171" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="3" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="s0-1">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-e2-1" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-e2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="3" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gravel-start-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="border-gravel-start-e2" />
        </section>
      </section>
      <section name="turn 1.1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="35" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
        <section name="Right Side">
          <attnum name="end width" val="15.0" />
          <attstr name="surface" val="gravel-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="border-gravel-e2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 1.2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="35" />
        <attnum name="profil steps length" unit="m" val="4" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="end width" val="4.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-at-e2" />
        </section>
      </section>
      <section name="turn 1.3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="65" />
        <attnum name="profil steps length" unit="m" val="3" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <section name="Left Side">
          <attnum name="start width" val="5" />
          <attnum name="end width" val="2.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-at-e2" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="5.0" />
        </section>
      </section>
      <section name="turn 1.4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="35" />
        <attnum name="profil steps length" unit="m" val="2" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <section name="Left Side">
          <attnum name="start width" val="2" />
          <attnum name="end width" val="1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-green-e2" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="3.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-2-e2" />
        </section>
      </section>
      <section name="s01-p1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Side">
          <attnum name="start width" val="0" />
          <attnum name="end width" val="8" />
          <attstr name="surface" val="grass-start-e2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-start-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-green-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="s01">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="56" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Left Side">
          <attnum name="start width" val="10" />
          <attstr name="surface" val="asphalt-side-e2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-se-e2" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="7.0" />
        </section>
      </section>
      <section name="s01-n1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Side">
          <attnum name="start width" val="10" />
          <attnum name="end width" val="1.5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-se-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-3-e2" />
        </section>
      </section>
      <section name="turn 1.5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="profil steps length" unit="m" val="2" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <section name="Left Side">
          <attnum name="start width" val="0.5" />
          <attnum name="end width" val="2.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-se-e2" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="15.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-2-e2" />
        </section>
      </section>
      <section name="s02">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="58" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <section name="Left Side">
          <attnum name="start width" val="3" />
          <attnum name="end width" val="3" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="7.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="s02-n1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Side">
          <attnum name="start width" val="1" />
          <attnum name="end width" val="1" />
          <attstr name="surface" val="grass-end-e2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-end-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gravel-end-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="border-gravel-end-e2" />
        </section>
      </section>
      <section name="turn 1.6">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="profil steps length" unit="m" val="4" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" val="1" />
          <attnum name="end width" val="9" />
          <attstr name="surface" val="grass-e2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="8" />
          <attnum name="end width" val="6" />
          <attstr name="surface" val="grass-e2" />
        </section>
      </section>
      <section name="s1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <section name="Right Side">
          <attnum name="start width" val="5" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="13" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s1-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="70" />
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="border-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="wall-2-e2" />
        </section>
      </section>
      <section name="s1-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="158" />
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="s1-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Right Side">
          <attstr name="surface" val="gravel-start-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="border-gravel-start-e2" />
        </section>
      </section>
      <section name="turn 2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="profil steps length" unit="m" val="4" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="14" />
          <attnum name="end width" val="11" />
          <attstr name="surface" val="grass-e2" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gravel-e2" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="border-gravel-e2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-green-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="wall-2-e2" />
        </section>
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="48" />
        <attnum name="banking end" unit="%" val="4" />
        <attstr name="profil" val="spline" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="10" />
          <attnum name="end width" val="10" />
          <attstr name="surface" val="grass-e2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="10" />
        </section>
      </section>
      <section name="s2-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Right Side">
          <attstr name="surface" val="gravel-e2" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-3-e2" />
        </section>
      </section>
      <section name="turn 3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="135" />
        <attnum name="profil steps length" unit="m" val="2" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gravel-e2" />
          <attnum name="start width" val="3" />
          <attnum name="end width" val="3" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-at-e2" />
        </section>
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Right Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="asphalt-side-stripes-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="border-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="turn 4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="70" />
        <attnum name="profil steps length" unit="m" val="2.5" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="3" />
          <attnum name="end width" val="7" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="banking end" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Right Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="6" />
          <attnum name="end width" val="6" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="profil steps length" unit="m" val="2.5" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="border-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall-2-e2" />
        </section>
      </section>
      <section name="s5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="7" />
        <attnum name="profil end tangent" unit="%" val="7" />
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 6">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="25" />
        <attnum name="profil steps length" unit="m" val="2.5" />
        <attnum name="grade" unit="%" val="8" />
        <attnum name="profil end tangent" unit="%" val="8" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="s6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="48" />
        <attnum name="grade" unit="%" val="8" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="border-e2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s6-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <attnum name="grade" unit="%" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="gravel-end-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-gravel-end-e2" />
        </section>
      </section>
      <section name="turn 7">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="profil steps length" unit="m" val="2.5" />
        <attnum name="grade" unit="%" val="-8" />
        <attnum name="profil end tangent" unit="%" val="-8" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gravel-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-gravel-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-se-e2" />
        </section>
      </section>
      <section name="s7-0">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Right Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gravel-start-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-gravel-start-e2" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
      </section>
      <section name="s7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="118" />
        <attnum name="grade" unit="%" val="-8" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-e2" />
        </section>
      </section>
      <section name="turn 8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="profil steps length" unit="m" val="2" />
        <attnum name="grade" unit="%" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="5" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="4" />
          <attnum name="end width" val="6" />
        </section>
      </section>
      <section name="turn 8b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="profil steps length" unit="m" val="2" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-side-stripes-e2" />
          <attnum name="start width" val="8" />
          <attnum name="end width" val="8" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-green-e2" />
        </section>
      </section>
      <section name="turn 9a">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="arc" unit="deg" val="25" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="3" />
          <attnum name="end width" val="9" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="2" />
        </section>
      </section>
      <section name="turn 9b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="arc" unit="deg" val="25" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-border-e2" />
        </section>
      </section>
      <section name="turn 10a">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="3.82" />
        <attnum name="profil steps length" unit="m" val="2" />
        <section name="Left Side">
          <attstr name="surface" val="gravel-end-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-gravel-end-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="1" />
          <attnum name="end width" val="1" />
        </section>
      </section>
      <section name="turn 10a2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="46.18" />
        <attnum name="profil steps length" unit="m" val="2" />
        <section name="Left Side">
          <attstr name="surface" val="gravel-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-gravel-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="1" />
          <attnum name="end width" val="3" />
        </section>
      </section>
      <section name="turn 10">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="profil steps length" unit="m" val="2" />
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-se-e2" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="end width" val="5" />
        </section>
      </section>
      <section name="turn 11a1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="1.637" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Left Side">
          <attstr name="surface" val="gravel-start-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-gravel-start-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
      </section>
      <section name="turn 11a">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="28.363" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Left Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-e2" />
        </section>
      </section>
      <section name="turn 11b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="profil steps length" unit="m" val="2" />
        <attnum name="arc" unit="deg" val="90" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="5" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-ur-e2" />
        </section>
      </section>
      <section name="turn 11c">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="profil steps length" unit="m" val="3.5" />
        <attnum name="arc" unit="deg" val="60" />
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall-1-e2" />
        </section>
      </section>
      <section name="turn 11d">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="profil steps length" unit="m" val="3.5" />
        <attnum name="arc" unit="deg" val="30" />
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="asphalt-side-stripes-e2" />
          <attnum name="start width" val="5" />
          <attnum name="end width" val="5" />
        </section>
      </section>
      <section name="s11-0">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Border">
          <attstr name="surface" val="grass-border-start-e2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-start-e2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-2-e2" />
        </section>
      </section>
      <section name="s11-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <section name="Left Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="6" />
          <attnum name="end width" val="6" />
          <attstr name="surface" val="asphalt-side-e2" />
        </section>
      </section>
      <section name="s11-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Side">
          <attnum name="start width" val="6" />
          <attnum name="end width" val="16" />
          <attstr name="surface" val="asphalt-side-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-3-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="grass-border-start-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-start-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
      </section>
      <section name="s11-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="25" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
      </section>
      <section name="s11-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Side">
          <attnum name="end width" val="6" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-3-e2" />
        </section>
      </section>
      <section name="s11-5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-2-e2" />
        </section>
      </section>
      <section name="s11-6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-end-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-end-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
      </section>
      <section name="s11-7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
      </section>
      <section name="s11-8">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <section name="Right Border">
          <attstr name="surface" val="border-gravel-start-e2" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gravel-start-e2" />
        </section>
      </section>
      <section name="turn 12a">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="60" />
        <attnum name="profil steps length" unit="m" val="3" />
        <attnum name="arc" unit="deg" val="110" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Right Side">
          <attstr name="surface" val="gravel-e2" />
          <attnum name="end width" val="11.0" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="border-gravel-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="5" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-ur-e2" />
        </section>
      </section>
      <section name="turn 12a-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.1" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Right Side">
          <attstr name="surface" val="gravel-e2" />
          <attnum name="end width" val="1.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
      </section>
      <section name="turn 12a-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Border">
          <attstr name="surface" val="border-gravel-end-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gravel-end-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
      </section>
      <section name="turn 12b">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="2" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="2" />
          <attnum name="end width" val="2" />
          <attstr name="surface" val="gravel-e2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gravel-e2" />
          <attnum name="end width" val="12.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-gravel-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-at-e2" />
        </section>
      </section>
      <section name="turn 12b-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="2" />
        <section name="Left Side">
          <attnum name="end width" val="4.0" />
        </section>
      </section>
      <section name="turn 12b-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-gravel-start-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gravel-start-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="border-gravel-end-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gravel-end-e2" />
          <attnum name="start width" val="1" />
          <attnum name="end width" val="1" />
        </section>
      </section>
      <section name="turn 12b-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="48" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Left Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-e2" />
          <attnum name="start width" val="1" />
          <attnum name="end width" val="1" />
        </section>
      </section>
      <section name="turn 12c">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="500" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attnum name="arc" unit="deg" val="70" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
        <section name="Right Side">
          <attnum name="end width" val="11" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="15" />
        </section>
      </section>
      <section name="s12a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s12b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="180.5791" />
        <attnum name="grade" unit="%" val="-12" />
        <attnum name="profil end tangent" unit="%" val="-12" />
      </section>
      <section name="s12b-0">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Right Border">
          <attstr name="surface" val="grass-border-end-e2" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass-end-e2" />
        </section>
      </section>
      <section name="s12b-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="profil steps length" unit="m" val="4" />
        <attnum name="arc" unit="deg" val="16" />
        <attnum name="grade" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="-7" />
        <section name="Left Border">
          <attstr name="surface" val="border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="asphalt-side-e2" />
          <attnum name="start width" val="13" />
          <attnum name="end width" val="11" />
        </section>
      </section>
      <section name="s12b-11">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="profil steps length" unit="m" val="4" />
        <attnum name="arc" unit="deg" val="16" />
        <attnum name="grade" unit="%" val="-6" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <section name="Left Border">
          <attstr name="surface" val="border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="8" />
        </section>
      </section>
      <section name="s12b-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="140" />
        <attnum name="profil steps length" unit="m" val="4" />
        <attnum name="arc" unit="deg" val="32" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="7" />
          <attnum name="end width" val="6" />
          <attstr name="surface" val="asphalt-side-stripes-e2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-se-e2" />
        </section>
      </section>
      <section name="s12b-21">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="140" />
        <attnum name="profil steps length" unit="m" val="4" />
        <attnum name="arc" unit="deg" val="32" />
        <attnum name="grade" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="14" />
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="6" />
          <attnum name="end width" val="11" />
          <attstr name="surface" val="gravel-e2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="s12b-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="profil steps length" unit="m" val="4" />
        <attnum name="arc" unit="deg" val="32" />
        <attnum name="grade" unit="%" val="12" />
        <attnum name="profil end tangent" unit="%" val="12" />
        <section name="Right Border">
          <attstr name="surface" val="border-gravel-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="10" />
          <attnum name="end width" val="10" />
          <attstr name="surface" val="gravel-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-green-e2" />
        </section>
      </section>
      <section name="s12b-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="grass-border-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="turn 13">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="profil steps length" unit="m" val="4" />
        <attnum name="grade" unit="%" val="-6" />
        <attnum name="profil end tangent" unit="%" val="-6" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="16" />
          <attnum name="end width" val="10" />
          <attstr name="surface" val="grass-e2" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="14" />
        </section>
      </section>
      <section name="s13-p">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Border">
          <attstr name="surface" val="grass-border-start-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="9" />
          <attnum name="end width" val="17" />
          <attstr name="surface" val="grass-start-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="border-tile-e2" />
        </section>
      </section>
      <section name="s13">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-3.5" />
        <section name="Left Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="19" />
          <attnum name="end width" val="19" />
          <attstr name="surface" val="asphalt-side-e2" />
        </section>
      </section>
      <section name="s13-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="31" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
        <section name="Left Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="19" />
          <attnum name="end width" val="19" />
          <attstr name="surface" val="asphalt-side-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="border-gravel-e2" />
        </section>
      </section>
      <section name="s13-n">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Border">
          <attstr name="surface" val="grass-border-end-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="17" />
          <attnum name="end width" val="3" />
          <attstr name="surface" val="grass-end-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-3-e2" />
        </section>
      </section>
      <section name="turn 14">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="profil steps length" unit="m" val="2" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="4" />
          <attnum name="end width" val="4" />
          <attstr name="surface" val="grass-e2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-at-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-2-e2" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="11" />
        </section>
      </section>
      <section name="s14">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Side">
          <attnum name="end width" val="9" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="3" />
          <attnum name="end width" val="3" />
          <attstr name="surface" val="grass-e2" />
        </section>
      </section>
      <section name="turn 15">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="profil steps length" unit="m" val="2" />
        <attnum name="arc" unit="deg" val="60" />
        <section name="Right Side">
          <attnum name="start width" val="10" />
          <attnum name="end width" val="8" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="14" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="s15-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Right Side">
          <attstr name="surface" val="gravel-end-e2" />
          <attnum name="start width" val="7" />
          <attnum name="end width" val="7" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="border-gravel-end-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gravel-end-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-gravel-end-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-ur-e2" />
        </section>
      </section>
      <section name="s15-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60" />
        <section name="Right Side">
          <attstr name="surface" val="grass-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="grass-border-e2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gravel-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-gravel-e2" />
        </section>
      </section>
      <section name="s15-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Side">
          <attstr name="surface" val="gravel-start-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-gravel-start-e2" />
        </section>
      </section>
      <section name="s15-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="110.171070" />
        <section name="Left Side">
          <attstr name="surface" val="grass-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
      </section>
      <section name="turn 16">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="140" />
        <attnum name="end radius" unit="m" val="260" />
        <attnum name="profil steps length" unit="m" val="4" />
        <attnum name="arc" unit="deg" val="105" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <section name="Left Side">
          <attnum name="end width" val="7.0" />
        </section>
      </section>
      <section name="turn 16-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="profil steps length" unit="m" val="2.5" />
        <attnum name="arc" unit="deg" val="40" />
        <section name="Right Side">
          <attnum name="end width" val="18.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="8.0" />
          <attnum name="start width" val="8.0" />
        </section>
      </section>
      <section name="s16">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall-se-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="7.0" />
          <attnum name="start width" val="7.0" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="border-e2" />
        </section>
      </section>
      <section name="turn 17">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="profil steps length" unit="m" val="2.5" />
        <attnum name="arc" unit="deg" val="20" />
        <section name="Right Border">
          <attstr name="surface" val="grass-border-e2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="border-e2" />
        </section>
      </section>
      <section name="s17">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80" />
        <section name="Right Side">
          <attnum name="end width" val="7.0" />
        </section>
      </section>
      <section name="turn 18">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="profil steps length" unit="m" val="3" />
        <attnum name="arc" unit="deg" val="75" />
        <section name="Left Border">
          <attstr name="surface" val="grass-border-e2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall-green-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="8.0" />
          <attnum name="end width" val="8.0" />
        </section>
      </section>
      <section name="turn 19">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="profil steps length" unit="m" val="3.5" />
        <attnum name="arc" unit="deg" val="45" />
        <section name="Left Side">
          <attnum name="end width" val="8.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-1-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="7.0" />
          <attnum name="end width" val="8.0" />
        </section>
      </section>
      <section name="s18">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2" />
        <section name="Left Border">
          <attstr name="surface" val="grass-border-start-e2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-start-e2" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-red-white-e2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="9.0" />
          <attnum name="end width" val="9.0" />
        </section>
      </section>
      <section name="pit-entry">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="asphalt-stripeleft-e2" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <section name="Left Side">
          <attnum name="start width" val="10" />
          <attnum name="end width" val="15.0" />
          <attstr name="surface" val="asphalt-side-e2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0" />
        </section>
      </section>
      <section name="pit-entry-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="93" />
        <attstr name="surface" val="asphalt-stripeleft-e2" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <section name="Right Border">
          <attstr name="surface" val="grass-border-e2" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="8.0" />
          <attnum name="end width" val="8.0" />
        </section>
      </section>
      <section name="pit-entry-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="1" />
        <attnum name="grade" unit="%" val="0" />
        <attstr name="surface" val="asphalt-e2-1" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-white-tile" />
        </section>
      </section>
      <section name="pit-start">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="75" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-pit-e2" />
          <attnum name="start width" val="14.5" />
          <attnum name="end width" val="14.5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="wall-1-e2" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall-2-e2" />
        </section>
      </section>
    </section>
  </section>
</params>
