<?xml version="1.0" encoding="UTF-8"?>
<params name="e-track-2">
  <!-- Figures from TORCS 1.3.4's e-track-2, by Eric Espié and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2000 by Eric Espie
       Written by scripts/bundle_world.py. -->
  <section name="Header">
    <attstr name="name" val="E-Track 2" />
    <attnum name="version" val="4" />
  </section>
  <section name="Surfaces">
    <section name="asphalt-pits">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="concrete">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.0035" />
      <attnum name="roughness" unit="mm" val="1.0" />
      <attnum name="roughness wavelength" unit="cm" val="5.0" />
    </section>
    <section name="sand">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.1" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="barrier">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="asphalt2-lines">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0012" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="curb-5cm-r">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="curb-5cm-l">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="wall">
      <attnum name="friction" val="0.05" />
    </section>
    <section name="tire-wall">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
    <section name="grass3">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="tar-grass3-l">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.2" />
    </section>
    <section name="tar-grass3-r">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.2" />
    </section>
    <section name="tar-sand">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.2" />
    </section>
  </section>
  <section name="Starting Grid">
    <attnum name="rows" val="2" />
    <attstr name="pole position side" val="left" />
    <attnum name="distance to start" unit="m" val="4.0" />
    <attnum name="distance between columns" unit="m" val="8.0" />
    <attnum name="offset within a column" unit="m" val="4.0" />
    <attnum name="initial height" unit="m" val="0.2" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="asphalt2-lines" />
    <attnum name="width" unit="m" val="12.0" />
    <attnum name="profil steps length" unit="m" val="6" />
    <section name="Right Side">
      <attstr name="surface" val="grass3" />
      <attnum name="width" val="9.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Right Border">
      <attnum name="width" val="1.0" />
      <attstr name="surface" val="tar-grass3-r" />
      <attstr name="style" val="plan" />
    </section>
    <section name="Left Side">
      <attstr name="surface" val="grass3" />
      <attnum name="width" val="15.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Pits">
      <attstr name="side" val="left" />
      <attstr name="entry" val="pit-entry" />
      <attstr name="start" val="pit-start" />
      <attstr name="end" val="start lane" />
      <attstr name="exit" val="pit-exit" />
    </section>
    <section name="Track Segments">
      <section name="start lane">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-pits" />
          <attnum name="start width" val="14.5" />
          <attnum name="end width" val="14.5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="wall" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall" />
        </section>
      </section>
      <section name="pit-exit">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <section name="Left Side">
          <attnum name="start width" val="15" />
          <attnum name="end width" val="5.0" />
          <attstr name="surface" val="asphalt" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="turn 1.1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="35" />
        <section name="Right Side">
          <attnum name="end width" val="49.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass3" />
          <attnum name="start width" val="4" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="turn 1.2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="100" />
        <section name="Left Side">
          <attnum name="start width" val="4" />
          <attnum name="end width" val="9.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="s1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <section name="Right Side">
          <attstr name="surface" val="grass3" />
          <attnum name="end width" val="9.0" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="turn 2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="banking end" unit="%" val="4" />
        <attstr name="profil" val="spline" />
      </section>
      <section name="turn 3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="135" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <section name="Right Border">
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="70" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="banking end" val="0" />
        <attstr name="profil" val="spline" />
        <section name="Right Border">
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="50" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="s5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 6">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="25" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <section name="Right Border">
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 7">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120" />
        <section name="Right Border">
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="110" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="turn 9a">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="25" />
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="turn 9b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="25" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="turn 10a">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="50" />
        <section name="Left Side">
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="tar-sand" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="turn 10">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="50" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="turn 11a">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="30" />
        <section name="Left Side">
          <attstr name="surface" val="grass3" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="tar-grass3-l" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="19.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="turn 11b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="turn 11c">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="90" />
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s11">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <section name="Right Side">
          <attnum name="end width" val="9" />
          <attstr name="surface" val="grass3" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 12a">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
        <section name="Right Side">
          <attstr name="surface" val="concrete" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="concrete" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="concrete" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="turn 12b">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="90" />
        <section name="Right Side">
          <attstr name="surface" val="concrete" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="concrete" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="concrete" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s12a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <section name="Right Side">
          <attstr name="surface" val="grass3" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass3" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="tar-grass3-l" />
        </section>
      </section>
      <section name="s12b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="400" />
      </section>
      <section name="turn 13">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="45" />
        <section name="Right Side">
          <attnum name="end width" val="29" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="s13">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 14">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="s14">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80" />
        <section name="Right Side">
          <attnum name="end width" val="9" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 15">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="135" />
        <section name="Right Side">
          <attstr name="surface" val="grass3" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="19" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="s15-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <section name="Left Side">
          <attnum name="end width" val="9" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s15-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <section name="Left Side">
          <attstr name="surface" val="grass3" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="turn 16">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s16">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="73.81329039" />
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 17">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="pit-entry">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="114.01632434" />
        <section name="Left Side">
          <attnum name="start width" val="10" />
          <attnum name="end width" val="15.0" />
          <attstr name="surface" val="asphalt" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass3" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="pit-start">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt2-lines" />
        <attnum name="lg" unit="m" val="75" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-pits" />
          <attnum name="start width" val="14.5" />
          <attnum name="end width" val="14.5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="wall" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall" />
        </section>
      </section>
    </section>
  </section>
</params>
