<?xml version="1.0" encoding="UTF-8"?>
<params name="wheel-2">
  <!-- Figures from TORCS 1.3.7's wheel-2, by Andrew Sumner and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2005 by Charalampos Alexopoulos
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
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
    <section name="barrier">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="barrier-fence">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="tirewall">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
    <section name="curb">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="asphalt-w2">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.0012" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="grass-w2">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="roadside">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="roadside-pits">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Wheel 2" />
    <attnum name="version" val="4" />
  </section>
  <section name="Starting Grid">
    <attnum name="rows" val="2" />
    <attstr name="pole position side" val="left" />
    <attnum name="distance to start" unit="m" val="4.0" />
    <attnum name="distance between columns" unit="m" val="17.0" />
    <attnum name="offset within a column" unit="m" val="7.5" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="12.0" />
    <attnum name="profil steps length" unit="m" val="4.0" />
    <attstr name="surface" val="asphalt-w2" />
    <section name="Left Side">
      <attstr name="surface" val="grass-w2" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Right Side">
      <attstr name="surface" val="grass-w2" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="barrier-fence" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="barrier-fence" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="pit entry" />
      <attstr name="start" val="pit start" />
      <attstr name="end" val="pit end" />
      <attstr name="exit" val="pit exit" />
    </section>
    <section name="Track Segments">
      <section name="pit exit">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150.0" />
        <attnum name="z start" unit="m" val="10.0" />
        <attnum name="z end" unit="m" val="9.0" />
        <attstr name="surface" val="asphalt-w2" />
        <attnum name="profil steps length" unit="m" val="15.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="roadside" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="roadside" />
        </section>
      </section>
      <section name="straight 45">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="180.0" />
        <attnum name="z end" unit="m" val="7.0" />
        <attstr name="surface" val="asphalt-w2" />
        <attnum name="profil steps length" unit="m" val="18.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="roadside" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
      </section>
      <section name="curve 1">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="160.0" />
        <attnum name="end radius" unit="m" val="100.0" />
        <attnum name="z end" unit="m" val="7.0" />
        <attnum name="banking end" unit="deg" val="6.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="19.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="curve 1b">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="29.999999999999996" />
        <attnum name="radius" unit="m" val="140.0" />
        <attnum name="end radius" unit="m" val="110.0" />
        <attnum name="z end" unit="m" val="7.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="19.5" />
          <attnum name="end width" unit="m" val="29.5" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
      </section>
      <section name="straight 46">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="35.0" />
        <attnum name="z end" unit="m" val="7.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <attnum name="profil steps length" unit="m" val="7.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="29.5" />
          <attnum name="end width" unit="m" val="29.5" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve 2">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="75.00000000000001" />
        <attnum name="radius" unit="m" val="40.0" />
        <attnum name="end radius" unit="m" val="60.0" />
        <attnum name="z end" unit="m" val="8.0" />
        <attnum name="banking end" unit="deg" val="6.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="29.5" />
          <attnum name="end width" unit="m" val="29.5" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="curve 2b">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="35.0" />
        <attnum name="radius" unit="m" val="100.0" />
        <attnum name="end radius" unit="m" val="90.0" />
        <attnum name="z end" unit="m" val="9.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="29.5" />
          <attnum name="end width" unit="m" val="29.5" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
      </section>
      <section name="curve s1">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="14.999999999999998" />
        <attnum name="radius" unit="m" val="300.0" />
        <attnum name="end radius" unit="m" val="200.0" />
        <attnum name="z end" unit="m" val="9.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="29.5" />
          <attnum name="end width" unit="m" val="39.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve s2">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="14.999999999999998" />
        <attnum name="radius" unit="m" val="450.0" />
        <attnum name="end radius" unit="m" val="350.0" />
        <attnum name="z end" unit="m" val="9.0" />
        <attnum name="banking end" unit="deg" val="-4.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="39.5" />
          <attnum name="end width" unit="m" val="43.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="19.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve s3">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="50.0" />
        <attnum name="radius" unit="m" val="130.0" />
        <attnum name="end radius" unit="m" val="70.0" />
        <attnum name="z end" unit="m" val="9.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="43.5" />
          <attnum name="end width" unit="m" val="39.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="19.5" />
          <attnum name="end width" unit="m" val="29.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="curve s4">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="50.0" />
        <attnum name="radius" unit="m" val="190.0" />
        <attnum name="end radius" unit="m" val="27.0" />
        <attnum name="z end" unit="m" val="10.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="39.5" />
          <attnum name="end width" unit="m" val="9.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="29.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="straight 47">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="21.0" />
        <attnum name="z end" unit="m" val="10.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="9.5" />
          <attnum name="end width" unit="m" val="9.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="curve s5">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="29.999999999999996" />
        <attnum name="radius" unit="m" val="50.0" />
        <attnum name="end radius" unit="m" val="80.0" />
        <attnum name="z end" unit="m" val="10.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="9.5" />
          <attnum name="end width" unit="m" val="19.5" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="straight 48">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="z end" unit="m" val="10.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="19.5" />
          <attnum name="end width" unit="m" val="19.5" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve s6">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="70.0" />
        <attnum name="radius" unit="m" val="105.0" />
        <attnum name="end radius" unit="m" val="90.0" />
        <attnum name="z end" unit="m" val="13.5" />
        <attnum name="banking end" unit="deg" val="-5.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="19.5" />
          <attnum name="end width" unit="m" val="19.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="15.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="curve s7">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="7.0" />
        <attnum name="radius" unit="m" val="450.0" />
        <attnum name="end radius" unit="m" val="350.0" />
        <attnum name="z end" unit="m" val="13.5" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="19.5" />
          <attnum name="end width" unit="m" val="19.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.5" />
          <attnum name="end width" unit="m" val="15.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve s8">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="48.0" />
        <attnum name="radius" unit="m" val="230.0" />
        <attnum name="end radius" unit="m" val="40.0" />
        <attnum name="z end" unit="m" val="13.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="19.5" />
          <attnum name="end width" unit="m" val="23.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="curve s9">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="59.99999999999999" />
        <attnum name="radius" unit="m" val="100.0" />
        <attnum name="end radius" unit="m" val="50.0" />
        <attnum name="z end" unit="m" val="12.0" />
        <attnum name="banking end" unit="deg" val="5.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="23.5" />
          <attnum name="end width" unit="m" val="23.5" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="straight 50">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attnum name="z end" unit="m" val="11.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="23.5" />
          <attnum name="end width" unit="m" val="19.5" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve dunlop1">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="62.0" />
        <attnum name="radius" unit="m" val="130.0" />
        <attnum name="end radius" unit="m" val="120.0" />
        <attnum name="z end" unit="m" val="14.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="19.5" />
          <attnum name="end width" unit="m" val="14.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="13.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="curve dunlop2">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="160.0" />
        <attnum name="end radius" unit="m" val="235.0" />
        <attnum name="z end" unit="m" val="15.0" />
        <attnum name="banking end" unit="deg" val="-4.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.5" />
          <attnum name="end width" unit="m" val="1.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="13.5" />
          <attnum name="end width" unit="m" val="15.5" />
        </section>
      </section>
      <section name="curve dunlop3">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="12.0" />
        <attnum name="radius" unit="m" val="350.0" />
        <attnum name="z end" unit="m" val="15.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.5" />
          <attnum name="end width" unit="m" val="1.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.5" />
          <attnum name="end width" unit="m" val="3.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="straight 51">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="130.0" />
        <attnum name="z end" unit="m" val="9.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.5" />
          <attnum name="end width" unit="m" val="9.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="curve degnar1">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="46.0" />
        <attnum name="radius" unit="m" val="160.0" />
        <attnum name="end radius" unit="m" val="25.0" />
        <attnum name="z end" unit="m" val="9.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="9.5" />
          <attnum name="end width" unit="m" val="23.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="straight 52">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120.0" />
        <attnum name="z end" unit="m" val="8.0" />
        <attstr name="surface" val="asphalt-w2" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="23.5" />
          <attnum name="end width" unit="m" val="33.5" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="curve degnar2">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="84.2" />
        <attnum name="radius" unit="m" val="25.0" />
        <attnum name="end radius" unit="m" val="32.0" />
        <attnum name="z end" unit="m" val="8.0" />
        <attnum name="banking end" unit="deg" val="6.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="33.5" />
          <attnum name="end width" unit="m" val="23.5" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="straight 53">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150.0" />
        <attnum name="z end" unit="m" val="3.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="profil steps length" unit="m" val="15.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="23.5" />
          <attnum name="end width" unit="m" val="3.5" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="straight 53b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150.0" />
        <attnum name="z end" unit="m" val="9.0" />
        <attnum name="profil steps length" unit="m" val="15.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
      </section>
      <section name="curve 61">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="45.0" />
        <attnum name="radius" unit="m" val="115.0" />
        <attnum name="end radius" unit="m" val="130.0" />
        <attnum name="z end" unit="m" val="12.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="14.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="curve 62">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="29.999999999999996" />
        <attnum name="radius" unit="m" val="220.0" />
        <attnum name="end radius" unit="m" val="70.0" />
        <attnum name="z end" unit="m" val="13.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.5" />
          <attnum name="end width" unit="m" val="14.5" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="9.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve hairpin">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="152.0" />
        <attnum name="radius" unit="m" val="15.0" />
        <attnum name="end radius" unit="m" val="30.0" />
        <attnum name="z end" unit="m" val="15.0" />
        <attnum name="banking end" unit="deg" val="-7.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="9.5" />
          <attnum name="end width" unit="m" val="19.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="straight 54">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="140.0" />
        <attnum name="z end" unit="m" val="15.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="profil steps length" unit="m" val="14.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="19.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve 64">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="180.0" />
        <attnum name="end radius" unit="m" val="160.0" />
        <attnum name="z end" unit="m" val="15.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
      </section>
      <section name="straight 55">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="z end" unit="m" val="15.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="curve 200R">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="59.99999999999999" />
        <attnum name="radius" unit="m" val="150.0" />
        <attnum name="end radius" unit="m" val="240.0" />
        <attnum name="z end" unit="m" val="12.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
      </section>
      <section name="straight 56">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100.0" />
        <attnum name="z end" unit="m" val="11.0" />
        <attstr name="surface" val="asphalt-w2" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
      </section>
      <section name="curve 66">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="29.999999999999996" />
        <attnum name="radius" unit="m" val="250.0" />
        <attnum name="z end" unit="m" val="12.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="15.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="curve 67">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="12.999999999999998" />
        <attnum name="radius" unit="m" val="200.0" />
        <attnum name="z end" unit="m" val="12.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.5" />
          <attnum name="end width" unit="m" val="29.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
      </section>
      <section name="straight 57">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="180.0" />
        <attnum name="z end" unit="m" val="10.0" />
        <attstr name="surface" val="asphalt-w2" />
        <attnum name="profil steps length" unit="m" val="18.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="29.5" />
          <attnum name="end width" unit="m" val="29.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="15.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="curve spoon1">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="76.0" />
        <attnum name="radius" unit="m" val="110.0" />
        <attnum name="end radius" unit="m" val="40.0" />
        <attnum name="z end" unit="m" val="8.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="29.5" />
          <attnum name="end width" unit="m" val="29.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.5" />
          <attnum name="end width" unit="m" val="23.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="straight 58">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="70.0" />
        <attnum name="z end" unit="m" val="6.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="29.5" />
          <attnum name="end width" unit="m" val="29.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="23.5" />
          <attnum name="end width" unit="m" val="27.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve spoon2">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="59.99999999999999" />
        <attnum name="radius" unit="m" val="50.0" />
        <attnum name="end radius" unit="m" val="100.0" />
        <attnum name="z end" unit="m" val="5.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="29.5" />
          <attnum name="end width" unit="m" val="29.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="27.5" />
          <attnum name="end width" unit="m" val="27.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="curve spoon3">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="56.0" />
        <attnum name="radius" unit="m" val="80.0" />
        <attnum name="end radius" unit="m" val="55.0" />
        <attnum name="z end" unit="m" val="3.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="29.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="27.5" />
          <attnum name="end width" unit="m" val="19.5" />
        </section>
      </section>
      <section name="curve spoon4">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="14.999999999999998" />
        <attnum name="radius" unit="m" val="350.0" />
        <attnum name="end radius" unit="m" val="280.0" />
        <attnum name="z end" unit="m" val="2.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="19.5" />
          <attnum name="end width" unit="m" val="9.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="curve straight1">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="10.0" />
        <attnum name="radius" unit="m" val="1200.0" />
        <attnum name="end radius" unit="m" val="1400.0" />
        <attnum name="z end" unit="m" val="3.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="9.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve straight 2">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="10.999999999999998" />
        <attnum name="radius" unit="m" val="820.0" />
        <attnum name="end radius" unit="m" val="720.0" />
        <attnum name="z end" unit="m" val="13.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
      </section>
      <section name="curve straight 3">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="6.0" />
        <attnum name="radius" unit="m" val="950.0" />
        <attnum name="z end" unit="m" val="14.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
      </section>
      <section name="curve 75">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="3.0" />
        <attnum name="radius" unit="m" val="950.0" />
        <attnum name="z end" unit="m" val="14.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
      </section>
      <section name="straight 61">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="300.0" />
        <attnum name="z end" unit="m" val="14.0" />
        <attnum name="profil steps length" unit="m" val="30.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
      </section>
      <section name="curve crossover">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="14.0" />
        <attnum name="radius" unit="m" val="300.0" />
        <attnum name="z end" unit="m" val="14.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="curve 130R">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="43.0" />
        <attnum name="radius" unit="m" val="180.0" />
        <attnum name="end radius" unit="m" val="380.0" />
        <attnum name="z end" unit="m" val="15.0" />
        <attnum name="banking end" unit="deg" val="-3.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="11.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="curve 78">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="7.0" />
        <attnum name="radius" unit="m" val="450.0" />
        <attnum name="z end" unit="m" val="15.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="11.5" />
          <attnum name="end width" unit="m" val="3.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="straight 62">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="140.0" />
        <attnum name="z end" unit="m" val="14.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="profil steps length" unit="m" val="14.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="curve casio 1">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="53.0" />
        <attnum name="radius" unit="m" val="40.0" />
        <attnum name="end radius" unit="m" val="60.0" />
        <attnum name="z end" unit="m" val="13.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="19.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="19.5" />
          <attstr name="surface" val="grass-w2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="curve casio2">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="45.0" />
        <attnum name="radius" unit="m" val="180.0" />
        <attnum name="end radius" unit="m" val="60.0" />
        <attnum name="z end" unit="m" val="13.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="19.5" />
          <attnum name="end width" unit="m" val="19.5" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="19.5" />
          <attnum name="end width" unit="m" val="7.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="curb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve final1">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="150.0" />
        <attnum name="end radius" unit="m" val="200.0" />
        <attnum name="z end" unit="m" val="12.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="19.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="7.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="roadside" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="pit entry">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="47.8" />
        <attnum name="radius" unit="m" val="170.0" />
        <attnum name="end radius" unit="m" val="206.8" />
        <attnum name="z end" unit="m" val="11.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="roadside" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="roadside" />
        </section>
      </section>
      <section name="pit start">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="350.0" />
        <attnum name="z end" unit="m" val="10.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="profil steps length" unit="m" val="35.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="roadside" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="roadside-pits" />
        </section>
      </section>
      <section name="pit end">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="71.2" />
        <attnum name="z end" unit="m" val="10.0" />
        <attstr name="surface" val="asphalt-w2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.5" />
          <attnum name="end width" unit="m" val="3.5" />
          <attstr name="surface" val="roadside" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="roadside-pits" />
        </section>
      </section>
    </section>
  </section>
</params>
