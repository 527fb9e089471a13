<?xml version="1.0" encoding="UTF-8"?>
<params name="street-1">
  <!-- Figures from TORCS 1.3.7's street-1, by Andrew Sumner and Bernhard Wymann. GPL-2.0-or-later.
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
    <section name="tire-wall">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
    <section name="asphalt-aa-bw1">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="curb-aa-bw-r">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="curb-aa-bw-l">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="barrier-aa-1-bw">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="grass-aa">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="tr-road1">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0.002" />
      <attnum name="roughness wavelength" val="0.08" />
    </section>
    <section name="tr-road1-wide">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0.002" />
      <attnum name="roughness wavelength" val="0.08" />
    </section>
    <section name="tr-road1-pits">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.007" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Street 1" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="14.0" />
    <attnum name="profil steps length" unit="m" val="4.0" />
    <attstr name="surface" val="asphalt-aa-bw1" />
    <section name="Left Side">
      <attstr name="surface" val="tr-road1" />
    </section>
    <section name="Right Side">
      <attstr name="surface" val="tr-road1" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="barrier-aa-1-bw" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="barrier-aa-1-bw" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="pit entry" />
      <attstr name="start" val="pit start" />
      <attstr name="end" val="pit end" />
      <attstr name="exit" val="pit exit" />
    </section>
    <section name="Track Segments">
      <section name="start">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100.0" />
        <attnum name="profil steps length" unit="m" val="20.0" />
        <attnum name="z start" unit="m" val="0.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="tr-road1-pits" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="pit end">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attnum name="z start" unit="m" val="0.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="tr-road1-pits" />
        </section>
      </section>
      <section name="pit exit">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100.0" />
        <attnum name="profil steps length" unit="m" val="20.0" />
        <attnum name="z end" unit="m" val="-1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1-wide" />
        </section>
      </section>
      <section name="curve 20">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="90.0" />
        <attnum name="end radius" unit="m" val="115.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="z end" unit="m" val="-1.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-aa-bw-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve 21">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="115.0" />
        <attnum name="end radius" unit="m" val="90.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="curve 22">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="55.0" />
        <attnum name="radius" unit="m" val="130.0" />
        <attnum name="end radius" unit="m" val="50.0" />
        <attnum name="z end" unit="m" val="1.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-aa-bw-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="straight 15">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="130.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attnum name="z end" unit="m" val="3.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="straight 38">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="140.0" />
        <attnum name="profil steps length" unit="m" val="20.0" />
        <attnum name="z end" unit="m" val="4.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 23">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="87.99999999999999" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="radius" unit="m" val="40.0" />
        <attnum name="z end" unit="m" val="4.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="1.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="straight 16">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80.0" />
        <attnum name="z end" unit="m" val="4.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve 24">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="40.0" />
        <attnum name="z end" unit="m" val="3.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.10" />
          <attstr name="surface" val="curb-aa-bw-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="20.0" />
          <attstr name="surface" val="tr-road1-wide" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="straight 44">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="z end" unit="m" val="3.0" />
        <attnum name="profil steps length" unit="m" val="15.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="20.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="tr-road1-wide" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-aa-1-bw" />
        </section>
      </section>
      <section name="straight 17">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.0" />
        <attnum name="z end" unit="m" val="3.5" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
      </section>
      <section name="curve 25">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="91.0" />
        <attnum name="radius" unit="m" val="35.0" />
        <attnum name="end radius" unit="m" val="40.0" />
        <attnum name="z end" unit="m" val="4.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="straight 18">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="230.0" />
        <attnum name="z end" unit="m" val="4.8" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve 26">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="86.0" />
        <attnum name="radius" unit="m" val="45.0" />
        <attnum name="end radius" unit="m" val="20.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="z end" unit="m" val="5.2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-aa-bw-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="tr-road1-wide" />
        </section>
      </section>
      <section name="curve 27">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="86.0" />
        <attnum name="radius" unit="m" val="25.0" />
        <attnum name="end radius" unit="m" val="50.0" />
        <attnum name="z end" unit="m" val="5.4" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1-wide" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="straight 19">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="90.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attnum name="z end" unit="m" val="5.8" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve 28">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="40.0" />
        <attnum name="end radius" unit="m" val="30.0" />
        <attnum name="z end" unit="m" val="5.4" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
        </section>
      </section>
      <section name="straight 20">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="280.0" />
        <attnum name="profil steps length" unit="m" val="20.0" />
        <attnum name="z end" unit="m" val="6.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="grass-aa" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="grass-aa" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="curve 29">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="43.0" />
        <attnum name="radius" unit="m" val="200.0" />
        <attnum name="end radius" unit="m" val="190.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="z end" unit="m" val="2.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="grass-aa" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="grass-aa" />
        </section>
      </section>
      <section name="straight 21">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attnum name="z end" unit="m" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="grass-aa" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="grass-aa" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
      </section>
      <section name="straight 30">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="550.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attnum name="z end" unit="m" val="8.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="grass-aa" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="grass-aa" />
        </section>
      </section>
      <section name="straight 40">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="200.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attnum name="z end" unit="m" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="grass-aa" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="grass-aa" />
        </section>
      </section>
      <section name="curve 30">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="140.0" />
        <attnum name="radius" unit="m" val="30.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="end radius" unit="m" val="15.0" />
        <attnum name="z end" unit="m" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="24.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="straight 22">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="70.0" />
        <attnum name="profil steps length" unit="m" val="7.0" />
        <attnum name="z end" unit="m" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="24.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-aa-1-bw" />
        </section>
      </section>
      <section name="curve 31">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="29.999999999999996" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="radius" unit="m" val="150.0" />
        <attnum name="z end" unit="m" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
      </section>
      <section name="straight 23">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
      </section>
      <section name="curve 32">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="86.0" />
        <attnum name="radius" unit="m" val="40.0" />
        <attnum name="z end" unit="m" val="-1.2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-aa-bw-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="curve 36">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="14.999999999999998" />
        <attnum name="radius" unit="m" val="604.0" />
        <attnum name="end radius" unit="m" val="320.0" />
        <attnum name="z end" unit="m" val="-1.6" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-aa-1-bw" />
        </section>
      </section>
      <section name="curve 33">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="14.999999999999998" />
        <attnum name="radius" unit="m" val="630.0" />
        <attnum name="end radius" unit="m" val="330.0" />
        <attnum name="z end" unit="m" val="0.3" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-aa-1-bw" />
        </section>
      </section>
      <section name="curve 34">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="50.0" />
        <attnum name="radius" unit="m" val="120.0" />
        <attnum name="end radius" unit="m" val="50.0" />
        <attnum name="z end" unit="m" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="final straight">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="137.23" />
        <attnum name="z end" unit="m" val="1.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="last corner">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="149.0" />
        <attnum name="radius" unit="m" val="26.1383" />
        <attnum name="end radius" unit="m" val="30.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="20.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.15" />
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="pit entry">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="93.0" />
        <attnum name="z start" unit="m" val="0.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="20.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="tr-road1-wide" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-aa-1-bw" />
        </section>
      </section>
      <section name="pit start">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="105.290" />
        <attnum name="z start" unit="m" val="0.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="tr-road1" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="tr-road1-pits" />
        </section>
      </section>
    </section>
  </section>
</params>
