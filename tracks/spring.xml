<?xml version="1.0" encoding="UTF-8"?>
<params name="spring">
  <!-- Figures from TORCS 1.3.7's spring, by Eric Espié and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2003 by Eric Espié
       Written by scripts/bundle_world.py. -->
  <section name="Header">
    <attstr name="name" val="Spring" />
    <attnum name="version" val="4" />
  </section>
  <section name="Surfaces">
    <section name="asphalt-pits">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="concrete">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.0035" />
      <attnum name="roughness" unit="mm" val="1.0" />
      <attnum name="roughness wavelength" unit="cm" val="5.0" />
    </section>
    <section name="barrier">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="barrier2">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="barrier-turn">
      <attnum name="friction" val="0.4" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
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
    <section name="curb-l">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.005" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="wall2">
      <attnum name="friction" val="0.1" />
    </section>
    <section name="grass6">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.015" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.8" />
    </section>
    <section name="b-road1-grass6-l2">
      <attnum name="friction" val="0.7" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="1.5" />
    </section>
    <section name="b-road1-gravel-l2">
      <attnum name="friction" val="0.7" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="gravel">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.15" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="0.1" />
    </section>
    <section name="sand3">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.12" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="grass7">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.015" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="b-asphalt-l1">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="b-asphalt-l1p">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="b-asphalt-grass7-l1">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="1.5" />
    </section>
    <section name="b-asphalt-sand3-l1">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="spring-asphalt2">
      <attnum name="friction" val="1.25" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="spring-road1">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="spring-asphalt-road1">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="spring-fence">
      <attnum name="friction" val="0.4" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
  </section>
  <section name="Starting Grid">
    <attnum name="rows" val="2" />
    <attstr name="pole position side" val="left" />
    <attnum name="distance to start" unit="m" val="4.0" />
    <attnum name="distance between columns" unit="m" val="15.0" />
    <attnum name="offset within a column" unit="m" val="7.0" />
    <attnum name="initial height" unit="m" val="0.2" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="spring-asphalt2" />
    <attnum name="width" unit="m" val="12.0" />
    <attnum name="profil steps length" unit="m" val="8" />
    <section name="Pits">
      <attstr name="side" val="left" />
      <attstr name="entry" val="pit-entry" />
      <attstr name="start" val="pit-start" />
      <attstr name="end" val="start-lane" />
      <attstr name="exit" val="pit-exit" />
    </section>
    <section name="Track Segments">
      <section name="start-lane">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="300" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-pits" />
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="start width" val="5" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="spring-fence" />
        </section>
      </section>
      <section name="pit-exit">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="concrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-l1p" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="spring-fence" />
        </section>
      </section>
      <section name="P1-TL1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P1-TR2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="25" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P1-TL3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P1-TR4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="35" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P1-S4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P1-TR5">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="350" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P1-TL6">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="end radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="80" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P1-S6-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P1-S6-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P1-S6-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P1-S6-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P1-S6-5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P1-S6-6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P1-S6-7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.01" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P1-TR7">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="150" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="sand3" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-sand3-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="P2-S1-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-8" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.01" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P2-S1-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
      </section>
      <section name="P2-S1-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P2-TR1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P2-TL2-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="end radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P2-TL2-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="end radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P2-S2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P2-TL3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P2-S3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P2-TL4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="120" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="sand3" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="b-asphalt-sand3-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
      </section>
      <section name="P2-S4-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="surface" val="spring-asphalt-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P2-S4-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P2-TR5">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="800" />
        <attnum name="end radius" unit="m" val="1000" />
        <attnum name="arc" unit="deg" val="15" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="P2-TL6">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="P2-TR7">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="800" />
        <attnum name="arc" unit="deg" val="15" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="P2-TL8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="P2-S8">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="P2-TR9">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="P2-S9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="P2-TR10">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="end radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="100" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-gravel-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gravel" />
          <attnum name="end width" val="5" />
        </section>
      </section>
      <section name="P2-TR11">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="1000" />
        <attnum name="end radius" unit="m" val="800" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="grade" unit="%" val="8" />
        <attnum name="profil end tangent" unit="%" val="8" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P2-TL12">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="8" />
        <attnum name="profil end tangent" unit="%" val="8" />
      </section>
      <section name="P2-TR13">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="end radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="170" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-gravel-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gravel" />
          <attnum name="end width" val="5" />
        </section>
      </section>
      <section name="P2-TL14">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="500" />
        <attnum name="end radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="8" />
        <attnum name="profil end tangent" unit="%" val="8" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P2-TL15">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="end radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="130" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attstr name="surface" val="gravel" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-gravel-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
      </section>
      <section name="P2-TL16">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="600" />
        <attnum name="end radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P2-TR17">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="end radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="110" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P2-S17">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P2-TL18-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="end radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="P2-TL18-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="end radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="P2-TR19">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="500" />
        <attnum name="end radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="80" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P3-TR1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="800" />
        <attnum name="end radius" unit="m" val="900" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P3-TL2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P3-TR3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="end radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="45" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="P3-TR4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="45" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="P3-S5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="90" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P3-TR6">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="45" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P3-S7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P3-TL8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="45" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P3-S9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TL10">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="P3-TR11">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="1000" />
        <attnum name="arc" unit="deg" val="5" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="P3-TL12">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="25" />
        <attnum name="arc" unit="deg" val="115" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attstr name="surface" val="gravel" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-gravel-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
      </section>
      <section name="P3-TL13">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P3-TR14">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="500" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="7" />
        <attnum name="profil end tangent" unit="%" val="7" />
      </section>
      <section name="P3-TL15">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
      </section>
      <section name="P3-TR16">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="P3-TR17">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="70" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="P3-TR18">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="P3-TL19">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
      </section>
      <section name="P3-TR20">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="8" />
        <attnum name="profil end tangent" unit="%" val="8" />
      </section>
      <section name="P3-S21">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="7" />
        <attnum name="profil end tangent" unit="%" val="7" />
      </section>
      <section name="P3-TR22">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
      </section>
      <section name="P3-TR23">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TL25">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P3-TL26">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="end radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="70" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P3-TR27">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="end radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P3-TR28">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P3-TL29">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-S30">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TL31">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P3-TL32">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P3-TR33">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="80" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P3-TR34">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="P3-TL35">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P3-S36">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="P3-TR37">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="P3-TL38">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-6" />
        <attnum name="profil end tangent" unit="%" val="-6" />
      </section>
      <section name="P3-S39">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="P3-TR40-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="end radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P3-TR40-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="end radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="80" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TL41">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="end radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="70" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-S41">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P3-TL42">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P3-TR43">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P3-TL44">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P3-TR45">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="P3-S46">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="P3-TL47">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P3-TL48">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="250" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TL49">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
      </section>
      <section name="P3-TL50">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="P3-TR51">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TL52">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TR53">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="end radius" unit="m" val="800" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TL54">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TR55">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TL55">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-S56">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
      </section>
      <section name="P3-TL57">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="150" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <section name="Left Side">
          <attstr name="surface" val="gravel" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-gravel-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
      </section>
      <section name="P3-TR58">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="1000" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P3-TR59">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="P3-S60">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TR61">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="130" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="P3-TL62">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="end radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="80" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="P3-TL63">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
      </section>
      <section name="P3-TR64">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="end radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="80" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="P3-TR65">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TL66">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="end radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="P3-TR67">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="1500" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="P3-TL68">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P3-TR69">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P4-TR1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P4-TR2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="80" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P4-TL3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="1200" />
        <attnum name="end radius" unit="m" val="600" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P4-TL4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P4-TR5">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="end radius" unit="m" val="1000" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P4-TR6">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P4-TL7">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="500" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P4-TR8">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P4-TL9">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P4-TL10">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="700" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P4-TR11">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P4-TR12">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="600" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P4-TR13">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P4-TL14">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P4-S15">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="200" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P4-TL16">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P4-TR17">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P4-S18">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="300" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="P4-TR19">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P4-TL20">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P4-TL21">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="500" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P4-TR22">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P4-TR23">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="100" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P5-S1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P5-TL2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-TR3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-S4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-TR5">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-TL6">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P5-S7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P5-TL8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5-TR9">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5-TR10">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P5-TR11">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-TR12">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P5-TR13">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-TL14">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="850" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P5-TR15">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-3" />
        <section name="Left Barrier">
          <attstr name="surface" val="wall2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-gravel-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-gravel-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gravel" />
          <attnum name="end width" val="1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="P5-TL16">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P5-TR17">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P5-TR18">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-TL19">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P5-S20">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-TL21">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P5-TR22">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="80" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-S23">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="P5-TL24">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="70" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P5-TR25">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P5-TR26">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-TL27-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="end radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P5-TL27-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="end radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P5-TR28">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5-TL29">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="140" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5-TR30">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="P5-TL31">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="end radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="160" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="P5-TR32">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="80" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="P5-TL33">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P5-TL34">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5-TR35">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5-S36">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="P5-TR37">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-TL38">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="P5-TL39">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="P5-TR40">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="150" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-TL41">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="120" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P5-TL42">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="70" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5-TR43">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="100" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5-TL44">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="end radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P5-TL45">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="P5-TR46">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="170" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P5-TL47">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P5-TR48">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="170" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="P5-TL49">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="P5B-TL1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="P5B-TL2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5B-TR3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="P5B-TR4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="40" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="P5B-TR5">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="P5B-TL6">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="P5B-TR7">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="30" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5B-S8">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5B-TL9">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="60" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="P5B-TL10">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="130" />
        <attnum name="arc" unit="deg" val="20" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5B-TR11">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="P5B-S12">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="spring-road1" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P5B-S13">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P5-TR50">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="end radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="P6-S1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P6-TR2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="P6-TL3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P6-S4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P6-TL5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="P6-TR6">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P6-S7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P6-TR8">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="P6-S9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="180" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P6-TR10">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="P6-TL11">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="50" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P6-S12">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="P6-TL13">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="P6-S14">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="165.731934" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P6-TR15">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="P6-S16">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="200.822998" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P6-TR17">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="140" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="P6-S18">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="P6-TL19">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="140" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-turn" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="pit-entry">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="concrete" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-l1p" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="spring-fence" />
        </section>
      </section>
      <section name="pit-start">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="300" />
        <attstr name="surface" val="spring-asphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-pits" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-asphalt-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-asphalt-grass7-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass7" />
          <attnum name="start width" val="5" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="spring-fence" />
        </section>
      </section>
    </section>
  </section>
</params>
