<?xml version="1.0" encoding="UTF-8"?>
<params name="corkscrew">
  <!-- Figures from TORCS 1.3.7's corkscrew, by Gabor Kmetyko and Andrew Sumner, adapted by Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2005 by Charalampos Alexopoulos
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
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
    <section name="roadA">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.015" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="roadA-b-l1">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.015" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="roadA-b-l1p">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.015" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="roadA-pit">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.015" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="curb-left">
      <attnum name="friction" val="1.05" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.04" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="curb-right">
      <attnum name="friction" val="1.05" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.04" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="curb-left-out">
      <attnum name="friction" val="1.05" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.04" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="curb-right-out">
      <attnum name="friction" val="1.05" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.04" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="tirewall">
      <attnum name="friction" val="0.5" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
    <section name="dirtA">
      <attnum name="friction" val="0.9" />
      <attnum name="rolling resistance" val="0.1" />
      <attnum name="roughness" val="0.02" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="barrier-fence">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="1.5" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Corkscrew" />
    <attnum name="version" val="4" />
  </section>
  <section name="Starting Grid">
    <attnum name="rows" val="2" />
    <attstr name="pole position side" val="left" />
    <attnum name="distance to start" unit="m" val="10.0" />
    <attnum name="distance between columns" unit="m" val="15.0" />
    <attnum name="offset within a column" unit="m" val="7.0" />
    <attnum name="initial height" unit="m" val="0.2" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="12.0" />
    <attnum name="profil steps length" unit="m" val="8.0" />
    <section name="Pits">
      <attstr name="side" val="left" />
      <attstr name="entry" val="s46-2" />
      <attstr name="start" val="s50" />
      <attstr name="end" val="s50" />
      <attstr name="exit" val="s4-2" />
    </section>
    <section name="Track Segments">
      <section name="s1">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="12.0" />
        <attnum name="radius" unit="m" val="153.7" />
        <attnum name="grade" unit="%" val="1.3" />
        <attnum name="profil end tangent" unit="%" val="1.8" />
        <attnum name="profil steps length" unit="m" val="6.0" />
        <attstr name="surface" val="roadA" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="1.0" />
          <attstr name="surface" val="barrier" />
          <attstr name="style" val="wall" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="roadA" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="151.8" />
        <attnum name="grade" unit="%" val="1.8" />
        <attnum name="profil end tangent" unit="%" val="2.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="roadA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s3">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="25.0" />
        <attnum name="radius" unit="m" val="86.5" />
        <attnum name="grade" unit="%" val="2.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="profil end tangent" unit="%" val="-0.50" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="roadA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="s4-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.0" />
        <attnum name="grade" unit="%" val="-0.6" />
        <attnum name="profil end tangent" unit="%" val="-1.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1p" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="6.5" />
          <attstr name="surface" val="roadA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-right-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="29.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s4-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="59.1" />
        <attnum name="grade" unit="%" val="-1.3" />
        <attnum name="profil end tangent" unit="%" val="-2.3" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="6.5" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="roadA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="29.0" />
          <attnum name="end width" unit="m" val="44.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="65.3" />
        <attnum name="grade" unit="%" val="-2.7" />
        <attnum name="profil end tangent" unit="%" val="-3.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="44.0" />
          <attnum name="end width" unit="m" val="32.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="s6">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="102.0" />
        <attnum name="radius" unit="m" val="32.7" />
        <attnum name="end radius" unit="m" val="38.4" />
        <attnum name="grade" unit="%" val="-3.0" />
        <attnum name="profil end tangent" unit="%" val="-3.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="-4.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="32.0" />
          <attnum name="end width" unit="m" val="40.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="8.6" />
        <attnum name="grade" unit="%" val="-3.0" />
        <attnum name="profil end tangent" unit="%" val="-2.5" />
        <attnum name="banking start" unit="deg" val="-4.0" />
        <attnum name="banking end" unit="deg" val="-4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="11.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="40.0" />
          <attnum name="end width" unit="m" val="40.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="s8">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="94.0" />
        <attnum name="radius" unit="m" val="24.0" />
        <attnum name="end radius" unit="m" val="57.6" />
        <attnum name="grade" unit="%" val="-1.0" />
        <attnum name="profil end tangent" unit="%" val="-0.4" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="banking start" unit="deg" val="-4.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="11.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="40.0" />
          <attnum name="end width" unit="m" val="20.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="48.0" />
        <attnum name="grade" unit="%" val="-0.2" />
        <attnum name="profil end tangent" unit="%" val="-0.2" />
        <attnum name="banking start" unit="deg" val="-2.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="13.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-right-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="20.0" />
          <attnum name="end width" unit="m" val="20.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s10">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="27.0" />
        <attnum name="radius" unit="m" val="105.7" />
        <attnum name="end radius" unit="m" val="422.8" />
        <attnum name="grade" unit="%" val="-0.2" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="13.0" />
          <attnum name="end width" unit="m" val="11.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="20.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="s11">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="37.5" />
        <attnum name="grade" unit="%" val="0.3" />
        <attnum name="profil end tangent" unit="%" val="0.1" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-left-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="11.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="7.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="s12-1">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="46.8" />
        <attnum name="radius" unit="m" val="44.2" />
        <attnum name="end radius" unit="m" val="45.15" />
        <attnum name="grade" unit="%" val="0.1" />
        <attnum name="profil end tangent" unit="%" val="0.1" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="22.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="7.0" />
          <attnum name="end width" unit="m" val="8.5" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s12-2">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="46.8" />
        <attnum name="radius" unit="m" val="45.15" />
        <attnum name="end radius" unit="m" val="46.1" />
        <attnum name="grade" unit="%" val="0.1" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="profil end tangent" unit="%" val="0.1" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="22.0" />
          <attnum name="end width" unit="m" val="33.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.5" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s13-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="grade" unit="%" val="0.1" />
        <attnum name="profil end tangent" unit="%" val="0.1" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-left-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="33.0" />
          <attnum name="end width" unit="m" val="28.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s13-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="45.0" />
        <attnum name="grade" unit="%" val="0.1" />
        <attnum name="profil end tangent" unit="%" val="0.1" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="28.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="9.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="s13-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="35.0" />
        <attnum name="grade" unit="%" val="0.1" />
        <attnum name="profil end tangent" unit="%" val="0.1" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="9.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="s14">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="78.3" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s15-1">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="45.0" />
        <attnum name="radius" unit="m" val="76.9" />
        <attnum name="end radius" unit="m" val="62.5" />
        <attnum name="grade" unit="%" val="0.5" />
        <attnum name="profil end tangent" unit="%" val="0.5" />
        <attnum name="profil steps length" unit="m" val="5.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="45.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="s15-2">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="27.0" />
        <attnum name="radius" unit="m" val="62.5" />
        <attnum name="end radius" unit="m" val="48.0" />
        <attnum name="grade" unit="%" val="0.5" />
        <attnum name="profil end tangent" unit="%" val="0.6" />
        <attnum name="profil steps length" unit="m" val="5.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="45.0" />
          <attnum name="end width" unit="m" val="35.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="s16">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="72.1" />
        <attnum name="grade" unit="%" val="0.7" />
        <attnum name="profil end tangent" unit="%" val="0.7" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-left-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="35.0" />
          <attnum name="end width" unit="m" val="19.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="s17">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attnum name="grade" unit="%" val="0.6" />
        <attnum name="profil end tangent" unit="%" val="0.7" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="19.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="s18">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.5" />
        <attnum name="radius" unit="m" val="259.4" />
        <attnum name="grade" unit="%" val="0.7" />
        <attnum name="profil steps length" unit="m" val="8.0" />
        <attnum name="profil end tangent" unit="%" val="0.2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-right-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="s19-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="93.2" />
        <attnum name="grade" unit="%" val="-0.5" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="s19-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="93.2" />
        <attnum name="grade" unit="%" val="0.5" />
        <attnum name="profil end tangent" unit="%" val="1.0" />
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s20">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="50.0" />
        <attnum name="radius" unit="m" val="72.0" />
        <attnum name="end radius" unit="m" val="48.0" />
        <attnum name="grade" unit="%" val="1.6" />
        <attnum name="profil end tangent" unit="%" val="2.4" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="-5.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="25.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s21">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="66.0" />
        <attnum name="radius" unit="m" val="48.0" />
        <attnum name="end radius" unit="m" val="108.6" />
        <attnum name="grade" unit="%" val="3.2" />
        <attnum name="profil end tangent" unit="%" val="3.5" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="banking start" unit="deg" val="-5.0" />
        <attnum name="banking end" unit="deg" val="-3.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="25.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="s22-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="grade" unit="%" val="4.2" />
        <attnum name="profil end tangent" unit="%" val="4.2" />
        <attnum name="banking start" unit="deg" val="-3.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-right-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="s22-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="90.0" />
        <attnum name="grade" unit="%" val="4.2" />
        <attnum name="profil end tangent" unit="%" val="4.2" />
        <attnum name="banking start" unit="deg" val="-2.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s22-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="72.2" />
        <attnum name="grade" unit="%" val="4.2" />
        <attnum name="profil end tangent" unit="%" val="3.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-right-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="s23">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="112.4" />
        <attnum name="grade" unit="%" val="2.8" />
        <attnum name="profil end tangent" unit="%" val="2.8" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="-4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s24">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="54.0" />
        <attnum name="radius" unit="m" val="33.6" />
        <attnum name="grade" unit="%" val="2.5" />
        <attnum name="profil end tangent" unit="%" val="3.1" />
        <attnum name="profil steps length" unit="m" val="6.0" />
        <attnum name="banking start" unit="deg" val="-4.0" />
        <attnum name="banking end" unit="deg" val="-6.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="22.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s25">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="70.1" />
        <attnum name="grade" unit="%" val="3.9" />
        <attnum name="profil end tangent" unit="%" val="7.0" />
        <attnum name="banking start" unit="deg" val="-6.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-left-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="22.0" />
          <attnum name="end width" unit="m" val="26.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="s26">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="15.0" />
        <attnum name="radius" unit="m" val="96.1" />
        <attnum name="grade" unit="%" val="8.5" />
        <attnum name="profil steps length" unit="m" val="6.0" />
        <attnum name="profil end tangent" unit="%" val="8.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="26.0" />
          <attnum name="end width" unit="m" val="23.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s27">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="28.8" />
        <attnum name="grade" unit="%" val="7.0" />
        <attnum name="profil end tangent" unit="%" val="7.4" />
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="23.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s28">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="11.0" />
        <attnum name="radius" unit="m" val="384.3" />
        <attnum name="grade" unit="%" val="7.4" />
        <attnum name="profil steps length" unit="m" val="8.0" />
        <attnum name="profil end tangent" unit="%" val="10.0" />
        <section name="Right Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="s29">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="47.1" />
        <attnum name="grade" unit="%" val="11.0" />
        <attnum name="profil end tangent" unit="%" val="11.5" />
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s30">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="4.0" />
        <attnum name="radius" unit="m" val="480.4" />
        <attnum name="grade" unit="%" val="12.0" />
        <attnum name="profil steps length" unit="m" val="8.0" />
        <attnum name="profil end tangent" unit="%" val="10.0" />
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s31">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="6.0" />
        <attnum name="radius" unit="m" val="480.4" />
        <attnum name="grade" unit="%" val="5.8" />
        <attnum name="profil steps length" unit="m" val="8.0" />
        <attnum name="profil end tangent" unit="%" val="5.4" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-left-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s32">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="72.1" />
        <attnum name="grade" unit="%" val="5.0" />
        <attnum name="profil end tangent" unit="%" val="6.5" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s33">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="17.0" />
        <attnum name="radius" unit="m" val="62.5" />
        <attnum name="end radius" unit="m" val="144.1" />
        <attnum name="grade" unit="%" val="7.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="profil end tangent" unit="%" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s34">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="52.8" />
        <attnum name="grade" unit="%" val="0.4" />
        <attnum name="profil end tangent" unit="%" val="-3.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="9.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s35-1">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="52.5" />
        <attnum name="radius" unit="m" val="31.7" />
        <attnum name="end radius" unit="m" val="21.6" />
        <attnum name="grade" unit="%" val="-6.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="profil end tangent" unit="%" val="-6.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="-4.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="9.0" />
          <attnum name="end width" unit="m" val="6.5" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="25.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="s35-2">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="52.5" />
        <attnum name="radius" unit="m" val="21.6" />
        <attnum name="end radius" unit="m" val="11.5" />
        <attnum name="grade" unit="%" val="-6.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="profil end tangent" unit="%" val="-7.45" />
        <attnum name="banking start" unit="deg" val="-4.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="6.5" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="25.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="s36">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="13.5" />
        <attnum name="grade" unit="%" val="-9.8" />
        <attnum name="profil end tangent" unit="%" val="-11.9" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="banking start" unit="deg" val="-2.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s37">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="83.0" />
        <attnum name="radius" unit="m" val="14.4" />
        <attnum name="end radius" unit="m" val="43.2" />
        <attnum name="grade" unit="%" val="-11.9" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="profil end tangent" unit="%" val="-10.7" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="5.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s38">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="38.4" />
        <attnum name="grade" unit="%" val="-9.6" />
        <attnum name="profil end tangent" unit="%" val="-10.4" />
        <attnum name="banking start" unit="deg" val="5.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s39">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="19.0" />
        <attnum name="radius" unit="m" val="115.3" />
        <attnum name="grade" unit="%" val="-10.8" />
        <attnum name="profil steps length" unit="m" val="6.0" />
        <attnum name="profil end tangent" unit="%" val="-9.6" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="9.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="s40">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="24.0" />
        <attnum name="radius" unit="m" val="144.1" />
        <attnum name="end radius" unit="m" val="48.0" />
        <attnum name="grade" unit="%" val="-9.1" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="profil end tangent" unit="%" val="-7.8" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="9.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-right-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s41">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="25.0" />
        <attnum name="grade" unit="%" val="-6.6" />
        <attnum name="profil end tangent" unit="%" val="-6.8" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="-3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s42-1">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="48.3" />
        <attnum name="radius" unit="m" val="72.1" />
        <attnum name="end radius" unit="m" val="75.0" />
        <attnum name="grade" unit="%" val="-7.0" />
        <attnum name="profil steps length" unit="m" val="6.0" />
        <attnum name="profil end tangent" unit="%" val="-7.5" />
        <attnum name="banking start" unit="deg" val="-3.0" />
        <attnum name="banking end" unit="deg" val="-7.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="35.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s42-2">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="48.2" />
        <attnum name="radius" unit="m" val="75.0" />
        <attnum name="end radius" unit="m" val="77.8" />
        <attnum name="grade" unit="%" val="-8.0" />
        <attnum name="profil steps length" unit="m" val="6.0" />
        <attnum name="profil end tangent" unit="%" val="-7.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="35.0" />
          <attnum name="end width" unit="m" val="30.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="s43">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="48.0" />
        <attnum name="grade" unit="%" val="-6.1" />
        <attnum name="profil end tangent" unit="%" val="-6.3" />
        <attnum name="banking start" unit="deg" val="-7.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="18.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-right-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="30.0" />
          <attnum name="end width" unit="m" val="21.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s44-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="45.0" />
        <attnum name="grade" unit="%" val="-6.4" />
        <attnum name="profil end tangent" unit="%" val="-6.4" />
        <attnum name="banking start" unit="deg" val="-2.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="18.0" />
          <attnum name="end width" unit="m" val="21.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="21.0" />
          <attnum name="end width" unit="m" val="22.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="s44-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="65.5" />
        <attnum name="grade" unit="%" val="-6.4" />
        <attnum name="profil end tangent" unit="%" val="-5.1" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="21.0" />
          <attnum name="end width" unit="m" val="30.0" />
          <attstr name="surface" val="dirtA" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="22.0" />
          <attnum name="end width" unit="m" val="26.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s45-1">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="40.5" />
        <attnum name="radius" unit="m" val="57.6" />
        <attnum name="end radius" unit="m" val="55.2" />
        <attnum name="grade" unit="%" val="-3.9" />
        <attnum name="profil steps length" unit="m" val="6.0" />
        <attnum name="profil end tangent" unit="%" val="-3.4" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="6.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="30.0" />
          <attnum name="end width" unit="m" val="35.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="26.0" />
          <attnum name="end width" unit="m" val="24.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s45-2">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="40.4998" />
        <attnum name="radius" unit="m" val="55.2" />
        <attnum name="end radius" unit="m" val="52.8" />
        <attnum name="grade" unit="%" val="-2.9" />
        <attnum name="profil steps length" unit="m" val="6.0" />
        <attnum name="profil end tangent" unit="%" val="-1.8" />
        <attnum name="banking start" unit="deg" val="6.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="35.0" />
          <attnum name="end width" unit="m" val="40.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="24.0" />
          <attnum name="end width" unit="m" val="20.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s46-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="125.0" />
        <attnum name="grade" unit="%" val="-1.2" />
        <attnum name="profil end tangent" unit="%" val="-1.2" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-left-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="40.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="20.0" />
          <attnum name="end width" unit="m" val="19.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s46-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="76.8" />
        <attnum name="grade" unit="%" val="-1.2" />
        <attnum name="profil end tangent" unit="%" val="-1.1" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1p" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="roadA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-right-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="19.0" />
          <attnum name="end width" unit="m" val="18.0" />
          <attstr name="surface" val="dirtA" />
        </section>
      </section>
      <section name="s47">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="26.36514" />
        <attnum name="grade" unit="%" val="-1.0" />
        <attnum name="profil end tangent" unit="%" val="-1.3" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="roadA" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="18.0" />
          <attnum name="end width" unit="m" val="27.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s48-1">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="58.3" />
        <attnum name="radius" unit="m" val="20.045" />
        <attnum name="end radius" unit="m" val="18.3" />
        <attnum name="grade" unit="%" val="-1.3" />
        <attnum name="profil end tangent" unit="%" val="-1.3" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="roadA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="27.0" />
          <attnum name="end width" unit="m" val="43.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s48-2">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="58.3" />
        <attnum name="radius" unit="m" val="18.3" />
        <attnum name="end radius" unit="m" val="18.645" />
        <attnum name="grade" unit="%" val="-1.3" />
        <attnum name="profil steps length" unit="m" val="8.0" />
        <attnum name="profil end tangent" unit="%" val="-1.3" />
        <section name="Right Side">
          <attnum name="start width" unit="m" val="43.0" />
          <attnum name="end width" unit="m" val="42.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="s49-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="18.0" />
        <attnum name="grade" unit="%" val="-1.8" />
        <attnum name="profil end tangent" unit="%" val="-1.8" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="11.0" />
          <attstr name="surface" val="roadA" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.01" />
          <attstr name="surface" val="curb-right-out" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="42.0" />
          <attnum name="end width" unit="m" val="42.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="s49-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="73.025" />
        <attnum name="grade" unit="%" val="-1.7765" />
        <attnum name="profil end tangent" unit="%" val="-0.3" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="11.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="roadA" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="43.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="sand" />
        </section>
      </section>
      <section name="s50">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="225" />
        <attnum name="grade" unit="%" val="1.11643" />
        <attnum name="profil end tangent" unit="%" val="1.25" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="1.0" />
          <attstr name="surface" val="barrier" />
          <attstr name="style" val="wall" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="roadA-pit" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="concrete" />
        </section>
      </section>
      <section name="s50-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5.59416" />
        <attnum name="grade" unit="%" val="1.11643" />
        <attnum name="profil end tangent" unit="%" val="1.25" />
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="1.0" />
          <attstr name="surface" val="barrier" />
          <attstr name="style" val="wall" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="roadA-b-11" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.00" />
          <attstr name="surface" val="roadA-b-l1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="concrete" />
        </section>
      </section>
    </section>
  </section>
</params>
