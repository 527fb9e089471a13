<?xml version="1.0" encoding="UTF-8"?>
<params name="dirt-3">
  <!-- Figures from TORCS 1.3.7's dirt-3, by Andrew Sumner. GPL-2.0-or-later.
       Its file's notice: (C) 2005 by Charalampos Alexopoulos
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="grass">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="newdirt">
      <attnum name="friction" val="0.85" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.02" />
      <attnum name="roughness wavelength" val="30.0" />
    </section>
    <section name="newdirt2">
      <attnum name="friction" val="0.75" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0.08" />
      <attnum name="roughness wavelength" val="6.0" />
    </section>
    <section name="dirt-side">
      <attnum name="friction" val="0.85" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="6.0" />
    </section>
    <section name="dirt-grass">
      <attnum name="friction" val="0.65" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.08" />
      <attnum name="roughness wavelength" val="6.0" />
    </section>
    <section name="dirt-pits">
      <attnum name="friction" val="0.85" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="6.0" />
    </section>
    <section name="bridge">
      <attnum name="friction" val="0.95" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.02" />
      <attnum name="roughness wavelength" val="0.25" />
    </section>
    <section name="barrier-rusty">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="2.0" />
    </section>
    <section name="barrier-wooden">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="4.0" />
    </section>
    <section name="barrier-fence">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="1.5" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Dirt 3" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="10.0" />
    <attnum name="profil steps length" unit="m" val="4.0" />
    <attstr name="surface" val="newdirt" />
    <section name="Left Side">
      <attstr name="surface" val="dirt-grass" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="barrier-rusty" />
    </section>
    <section name="Right Side">
      <attstr name="surface" val="dirt-grass" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="barrier-rusty" />
    </section>
    <section name="Pits">
      <attstr name="side" val="left" />
      <attstr name="entry" val="pit entry" />
      <attstr name="start" val="pit start" />
      <attstr name="end" val="pit end" />
      <attstr name="exit" val="pit exit" />
    </section>
    <section name="Track Segments">
      <section name="pit end">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120.0" />
        <attnum name="z start" unit="m" val="6.0" />
        <attnum name="z end" unit="m" val="10.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="dirt-pits" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="pit exit">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="59.99999999999999" />
        <attnum name="radius" unit="m" val="150.0" />
        <attnum name="end radius" unit="m" val="40.0" />
        <attnum name="z start" unit="m" val="10.0" />
        <attnum name="z end" unit="m" val="12.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <attnum name="banking end" unit="deg" val="-5.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="dirt-side" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-wooden" />
        </section>
      </section>
      <section name="curve 4">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="60.0" />
        <attnum name="end radius" unit="m" val="40.0" />
        <attnum name="z start" unit="m" val="12.0" />
        <attnum name="z end" unit="m" val="15.0" />
        <attnum name="banking start" unit="deg" val="-5.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 5">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="170.0" />
        <attnum name="end radius" unit="m" val="40.0" />
        <attnum name="z start" unit="m" val="15.0" />
        <attnum name="z end" unit="m" val="20.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <attnum name="banking start" unit="deg" val="-1.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="dirt-grass" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-rusty" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-rusty" />
        </section>
      </section>
      <section name="straight 7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attnum name="z start" unit="m" val="20.0" />
        <attnum name="z end" unit="m" val="23.0" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <attnum name="profil steps length" unit="m" val="25.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 6">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="25.5" />
        <attnum name="radius" unit="m" val="110.0" />
        <attnum name="z start" unit="m" val="23.0" />
        <attnum name="z end" unit="m" val="24.0" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="straight 8">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="140.0" />
        <attnum name="z start" unit="m" val="24.0" />
        <attnum name="z end" unit="m" val="5.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="straight 9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20.0" />
        <attnum name="z start" unit="m" val="5.0" />
        <attnum name="z end" unit="m" val="7.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="6.0" />
        <attstr name="surface" val="newdirt2" />
        <attstr name="profil" val="spline" />
        <attnum name="profil start tangent" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 7">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="45.0" />
        <attnum name="radius" unit="m" val="80.0" />
        <attnum name="z start" unit="m" val="7.0" />
        <attnum name="z end" unit="m" val="16.0" />
        <attnum name="banking start" unit="deg" val="6.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <attstr name="surface" val="newdirt" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="straight 10">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="z start" unit="m" val="16.0" />
        <attnum name="z end" unit="m" val="18.0" />
        <attnum name="banking start" unit="deg" val="-1.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 8">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="35.0" />
        <attnum name="radius" unit="m" val="130.0" />
        <attnum name="end radius" unit="m" val="180.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="5.0" />
        <attnum name="z start" unit="m" val="18.0" />
        <attnum name="z end" unit="m" val="11.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="-7" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="straight 11">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="z start" unit="m" val="11.0" />
        <attnum name="z end" unit="m" val="8.5" />
        <attnum name="banking start" unit="deg" val="5.0" />
        <attnum name="banking end" unit="deg" val="-3.0" />
        <attnum name="profil steps length" unit="m" val="6.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil start tangent" unit="%" val="-7" />
        <attnum name="profil end tangent" unit="%" val="-7" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 10">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="12.0" />
        <attnum name="radius" unit="m" val="150.0" />
        <attnum name="z start" unit="m" val="8.5" />
        <attnum name="z end" unit="m" val="6.0" />
        <attnum name="banking start" unit="deg" val="-3.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil start tangent" unit="%" val="-7" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="straight 12">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="z start" unit="m" val="6.0" />
        <attnum name="z end" unit="m" val="7.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <attnum name="profil steps length" unit="m" val="15.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-wooden" />
        </section>
      </section>
      <section name="curve 11">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="80.0" />
        <attnum name="radius" unit="m" val="45.0" />
        <attnum name="end radius" unit="m" val="25.0" />
        <attnum name="z start" unit="m" val="7.0" />
        <attnum name="z end" unit="m" val="8.0" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 12">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="62.0" />
        <attnum name="radius" unit="m" val="29.0" />
        <attnum name="end radius" unit="m" val="30.0" />
        <attnum name="z start" unit="m" val="8.0" />
        <attnum name="z end" unit="m" val="10.0" />
        <attstr name="surface" val="newdirt2" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="straight 13">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="z start" unit="m" val="10.0" />
        <attnum name="z end" unit="m" val="12.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attstr name="surface" val="newdirt" />
        <attnum name="profil steps length" unit="m" val="30.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 14">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="6.0" />
        <attnum name="radius" unit="m" val="350.0" />
        <attnum name="z start" unit="m" val="12.0" />
        <attnum name="z end" unit="m" val="15.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-rusty" />
        </section>
      </section>
      <section name="straight 14">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="70.0" />
        <attnum name="z start" unit="m" val="15.0" />
        <attnum name="z end" unit="m" val="18.0" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="-6.0" />
        <attnum name="profil steps length" unit="m" val="35.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 15">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="75.0" />
        <attnum name="end radius" unit="m" val="40.0" />
        <attnum name="z start" unit="m" val="18.0" />
        <attnum name="z end" unit="m" val="17.0" />
        <attnum name="banking start" unit="deg" val="-6.0" />
        <attnum name="banking end" unit="deg" val="-4.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="straight 15">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attnum name="z start" unit="m" val="17.0" />
        <attnum name="z end" unit="m" val="12.0" />
        <attnum name="banking start" unit="deg" val="-4.0" />
        <attnum name="banking end" unit="deg" val="8.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="-10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 16">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="12.999999999999996" />
        <attnum name="radius" unit="m" val="550.0" />
        <attnum name="end radius" unit="m" val="280.0" />
        <attnum name="z start" unit="m" val="12.0" />
        <attnum name="z end" unit="m" val="4.0" />
        <attnum name="banking start" unit="deg" val="8.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="-8" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 17">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="36.0" />
        <attnum name="radius" unit="m" val="140.0" />
        <attnum name="end radius" unit="m" val="30.0" />
        <attnum name="z start" unit="m" val="4.0" />
        <attnum name="z end" unit="m" val="2.0" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="5.0" />
        <attstr name="surface" val="newdirt2" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="straight 16">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="70.0" />
        <attnum name="z start" unit="m" val="2.0" />
        <attnum name="z end" unit="m" val="5.0" />
        <attnum name="banking start" unit="deg" val="5.0" />
        <attnum name="banking end" unit="deg" val="-3.0" />
        <attstr name="surface" val="newdirt" />
        <attnum name="profil steps length" unit="m" val="7.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="straight 17">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="z start" unit="m" val="5.0" />
        <attnum name="z end" unit="m" val="6.0" />
        <attnum name="banking start" unit="deg" val="-3.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <attstr name="surface" val="newdirt2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 18">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="34.0" />
        <attnum name="radius" unit="m" val="100.0" />
        <attnum name="end radius" unit="m" val="120.0" />
        <attnum name="z start" unit="m" val="6.0" />
        <attnum name="z end" unit="m" val="4.0" />
        <attnum name="banking start" unit="deg" val="-1.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="straight 18">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.0" />
        <attnum name="z start" unit="m" val="4.0" />
        <attnum name="z end" unit="m" val="3.0" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <attstr name="surface" val="newdirt" />
        <attnum name="profil steps length" unit="m" val="15.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 19">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="70.0" />
        <attnum name="end radius" unit="m" val="40.0" />
        <attnum name="z start" unit="m" val="3.0" />
        <attnum name="z end" unit="m" val="1.5" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="-5.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-wooden" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 20">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="101.5" />
        <attnum name="radius" unit="m" val="64.4" />
        <attnum name="end radius" unit="m" val="50.0" />
        <attnum name="z start" unit="m" val="1.5" />
        <attnum name="z end" unit="m" val="1.0" />
        <attnum name="banking start" unit="deg" val="-5.0" />
        <attnum name="banking end" unit="deg" val="-3.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="s1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="97.42" />
        <attnum name="z start" unit="m" val="1.0" />
        <attnum name="z end" unit="m" val="-5.5" />
        <attnum name="banking start" unit="deg" val="-3.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil start tangent" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="s1a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="6.00" />
        <attnum name="z start" unit="m" val="-5.5" />
        <attnum name="z end" unit="m" val="-5.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="0.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-wooden" />
        </section>
      </section>
      <section name="s1b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20.00" />
        <attnum name="z start" unit="m" val="-5.0" />
        <attnum name="z end" unit="m" val="-5.0" />
        <attstr name="surface" val="bridge" />
        <attstr name="profil" val="linear" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.0" />
          <attnum name="end width" unit="m" val="0.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.0" />
          <attnum name="end width" unit="m" val="0.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-fence" />
        </section>
      </section>
      <section name="s1c">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="37.00" />
        <attnum name="z start" unit="m" val="-5.0" />
        <attnum name="z end" unit="m" val="-5.5" />
        <attstr name="surface" val="newdirt" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-rusty" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-rusty" />
        </section>
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="55.0" />
        <attnum name="z start" unit="m" val="-5.5" />
        <attnum name="z end" unit="m" val="2.5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="curve 21">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="12.999999999999998" />
        <attnum name="radius" unit="m" val="200.0" />
        <attnum name="z start" unit="m" val="2.5" />
        <attnum name="z end" unit="m" val="3.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="pit entry">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attnum name="z start" unit="m" val="3.0" />
        <attnum name="z end" unit="m" val="2.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="dirt-side" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="pit entry2">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="130.0" />
        <attnum name="z start" unit="m" val="2.0" />
        <attnum name="z end" unit="m" val="2.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="pit start">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120.0" />
        <attnum name="z start" unit="m" val="2.0" />
        <attnum name="z end" unit="m" val="6.0" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="dirt-pits" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
        </section>
      </section>
    </section>
  </section>
</params>
