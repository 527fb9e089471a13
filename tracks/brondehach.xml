<?xml version="1.0" encoding="UTF-8"?>
<params name="brondehach">
  <!-- Figures from TORCS 1.3.7's brondehach, by Milestone, Andrew Sumner and Eckhard M. Jäger. GPL-2.0-or-later.
       Its file's notice: (C) 2005 by Charalampos Alexopoulos
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="road1">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="road1-pits">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="rroad">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="road-grass-edge">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.015" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="6.0" />
    </section>
    <section name="side-grass">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.15" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="side-sand">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.3" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="curb-left">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.04" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="curb-right">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.04" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="armco">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="1.5" />
    </section>
    <section name="armco-wire">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="1.5" />
    </section>
    <section name="tirewall">
      <attnum name="friction" val="0.5" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Brondehach" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="13.0" />
    <attnum name="profil steps length" unit="m" val="4.0" />
    <attstr name="surface" val="rroad" />
    <section name="Left Side">
      <attstr name="surface" val="side-grass" />
    </section>
    <section name="Left Border">
      <attnum name="width" unit="m" val="0.5" />
      <attnum name="height" unit="m" val="0.05" />
      <attstr name="surface" val="curb-left" />
      <attstr name="style" val="curb" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="armco" />
    </section>
    <section name="Right Side">
      <attstr name="surface" val="side-grass" />
    </section>
    <section name="Right Border">
      <attnum name="width" unit="m" val="0.5" />
      <attnum name="height" unit="m" val="0.1" />
      <attstr name="surface" val="curb-right" />
      <attstr name="style" val="curb" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="armco" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="pit entry" />
      <attstr name="start" val="pit start" />
      <attstr name="end" val="pit end" />
      <attstr name="exit" val="pit exit" />
    </section>
    <section name="Track Segments">
      <section name="end line">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="2.0" />
        <attnum name="z start" unit="m" val="0.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco-wire" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="road1-pits" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 48">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="84.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="1.0" />
        <attnum name="profil end tangent" unit="%" val="1.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="road1-pits" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="pit exit">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="8.0" />
        <attnum name="radius" unit="m" val="306.0" />
        <attnum name="end radius" unit="m" val="517.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="1.6" />
        <attnum name="profil end tangent" unit="%" val="1.6" />
        <attnum name="banking start" unit="deg" val="-1.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="road1" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 66">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="8.0" />
        <attnum name="radius" unit="m" val="248.0" />
        <attnum name="end radius" unit="m" val="108.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-0.5" />
        <attnum name="profil end tangent" unit="%" val="-0.5" />
        <attnum name="banking start" unit="deg" val="-1.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 50">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="23.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-1.0" />
        <attnum name="profil end tangent" unit="%" val="-1.0" />
        <attnum name="banking start" unit="deg" val="-1.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="11.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 67">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="12.0" />
        <attnum name="radius" unit="m" val="147.0" />
        <attnum name="end radius" unit="m" val="144.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <attnum name="banking start" unit="deg" val="-1.0" />
        <attnum name="banking end" unit="deg" val="-1.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="11.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 68">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="24.0" />
        <attnum name="radius" unit="m" val="111.0" />
        <attnum name="end radius" unit="m" val="108.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.5" />
        <attnum name="profil end tangent" unit="%" val="-2.5" />
        <attnum name="banking start" unit="deg" val="-1.5" />
        <attnum name="banking end" unit="deg" val="-1.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="11.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 69">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="38.0" />
        <attnum name="radius" unit="m" val="40.0" />
        <attnum name="end radius" unit="m" val="92.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-4.0" />
        <attnum name="profil end tangent" unit="%" val="-4.0" />
        <attnum name="banking start" unit="deg" val="-1.5" />
        <attnum name="banking end" unit="deg" val="-1.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="11.0" />
          <attnum name="end width" unit="m" val="17.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 70">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="7.0" />
        <attnum name="radius" unit="m" val="222.0" />
        <attnum name="end radius" unit="m" val="179.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-5.5" />
        <attnum name="profil end tangent" unit="%" val="-5.5" />
        <attnum name="banking start" unit="deg" val="-1.5" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="17.0" />
          <attnum name="end width" unit="m" val="23.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 71">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="12.999999999999998" />
        <attnum name="radius" unit="m" val="199.0" />
        <attnum name="end radius" unit="m" val="82.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-7.0" />
        <attnum name="profil end tangent" unit="%" val="-7.0" />
        <attnum name="banking start" unit="deg" val="-1.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="23.0" />
          <attnum name="end width" unit="m" val="25.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 52">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-3.0" />
        <attnum name="profil end tangent" unit="%" val="-1.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="25.0" />
          <attnum name="end width" unit="m" val="25.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 53">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="26.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="2.0" />
        <attnum name="profil end tangent" unit="%" val="2.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="25.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 72">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="7.499999999999999" />
        <attnum name="radius" unit="m" val="134.0" />
        <attnum name="end radius" unit="m" val="238.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="5.0" />
        <attnum name="profil end tangent" unit="%" val="5.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="7.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 98">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="13.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="8.0" />
        <attnum name="profil end tangent" unit="%" val="8.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="7.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 54">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="37.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="8.0" />
        <attnum name="profil end tangent" unit="%" val="8.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco-wire" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 55">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="6.0" />
        <attnum name="profil end tangent" unit="%" val="6.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 73">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="35.0" />
        <attnum name="radius" unit="m" val="56.0" />
        <attnum name="end radius" unit="m" val="27.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="4.0" />
        <attnum name="profil end tangent" unit="%" val="4.0" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="6.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 108">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="33.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="2.0" />
        <attnum name="profil end tangent" unit="%" val="2.0" />
        <attnum name="banking start" unit="deg" val="6.0" />
        <attnum name="banking end" unit="deg" val="6.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="13.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 74">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="50.0" />
        <attnum name="radius" unit="m" val="33.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-4.0" />
        <attnum name="profil end tangent" unit="%" val="-4.0" />
        <attnum name="banking start" unit="deg" val="6.0" />
        <attnum name="banking end" unit="deg" val="6.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="13.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 75">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="50.0" />
        <attnum name="radius" unit="m" val="33.0" />
        <attnum name="end radius" unit="m" val="43.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-9.0" />
        <attnum name="profil end tangent" unit="%" val="-9.0" />
        <attnum name="banking start" unit="deg" val="6.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 56">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-9.0" />
        <attnum name="profil end tangent" unit="%" val="-9.0" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 57">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="45.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-9.0" />
        <attnum name="profil end tangent" unit="%" val="-9.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco-wire" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 76">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="21.999999999999996" />
        <attnum name="radius" unit="m" val="105.0" />
        <attnum name="end radius" unit="m" val="63.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-4.0" />
        <attnum name="profil end tangent" unit="%" val="-4.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 58">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="49.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-1.0" />
        <attnum name="profil end tangent" unit="%" val="-1.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="curve 77">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="18.0" />
        <attnum name="radius" unit="m" val="46.0" />
        <attnum name="end radius" unit="m" val="43.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="curve 78">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="62.0" />
        <attnum name="radius" unit="m" val="27.0" />
        <attnum name="end radius" unit="m" val="40.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="1.0" />
        <attnum name="profil end tangent" unit="%" val="1.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="straight 59">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="2.0" />
        <attnum name="profil end tangent" unit="%" val="2.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="straight 60">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="65.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="2.0" />
        <attnum name="profil end tangent" unit="%" val="2.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="straight 61">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="19.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="2.0" />
        <attnum name="profil end tangent" unit="%" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="curve 80">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="12.5" />
        <attnum name="radius" unit="m" val="322.0" />
        <attnum name="end radius" unit="m" val="199.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="3.0" />
        <attnum name="profil end tangent" unit="%" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="straight 62">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="3.0" />
        <attnum name="profil end tangent" unit="%" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="straight 63">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="23.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="2.5" />
        <attnum name="profil end tangent" unit="%" val="2.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="curve 81">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="29.999999999999996" />
        <attnum name="radius" unit="m" val="413.0" />
        <attnum name="end radius" unit="m" val="46.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="2.5" />
        <attnum name="profil end tangent" unit="%" val="2.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="curve 82">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="23.0" />
        <attnum name="radius" unit="m" val="137.0" />
        <attnum name="end radius" unit="m" val="56.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="2.5" />
        <attnum name="profil end tangent" unit="%" val="2.5" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="curve 83">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="53.0" />
        <attnum name="end radius" unit="m" val="56.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="3.0" />
        <attnum name="profil end tangent" unit="%" val="3.0" />
        <attnum name="banking start" unit="deg" val="-2.0" />
        <attnum name="banking end" unit="deg" val="-3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="curve 84">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="47.0" />
        <attnum name="radius" unit="m" val="56.0" />
        <attnum name="end radius" unit="m" val="50.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="5.0" />
        <attnum name="profil end tangent" unit="%" val="5.0" />
        <attnum name="banking start" unit="deg" val="-3.0" />
        <attnum name="banking end" unit="deg" val="-3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 64">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="7.0" />
        <attnum name="profil end tangent" unit="%" val="7.0" />
        <attnum name="banking start" unit="deg" val="-3.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco-wire" />
        </section>
      </section>
      <section name="straight 65">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="81.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="3.0" />
        <attnum name="profil end tangent" unit="%" val="1.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 66">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="45.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 85">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="12.8" />
        <attnum name="radius" unit="m" val="202.0" />
        <attnum name="end radius" unit="m" val="192.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-1.0" />
        <attnum name="profil end tangent" unit="%" val="-1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 67">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 68">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="91.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-5.0" />
        <attnum name="profil end tangent" unit="%" val="-5.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 69">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="36.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-4.0" />
        <attnum name="profil end tangent" unit="%" val="-4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="0.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="0.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 70">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="32.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="1.0" />
        <attnum name="profil end tangent" unit="%" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 71">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="75.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="4.0" />
        <attnum name="profil end tangent" unit="%" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 72">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="65.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="8.0" />
        <attnum name="profil end tangent" unit="%" val="8.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 73">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="68.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="7.0" />
        <attnum name="profil end tangent" unit="%" val="7.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 86">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="29.999999999999996" />
        <attnum name="radius" unit="m" val="166.0" />
        <attnum name="end radius" unit="m" val="111.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="4.0" />
        <attnum name="profil end tangent" unit="%" val="4.0" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 87">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="29.999999999999996" />
        <attnum name="radius" unit="m" val="105.0" />
        <attnum name="end radius" unit="m" val="79.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="2.0" />
        <attnum name="profil end tangent" unit="%" val="2.0" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="18.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 88">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="24.299999999999997" />
        <attnum name="radius" unit="m" val="134.0" />
        <attnum name="end radius" unit="m" val="92.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="18.0" />
          <attnum name="end width" unit="m" val="11.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 74">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="42.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="11.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 75">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="110.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="7.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 89">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="4.0" />
        <attnum name="radius" unit="m" val="770.0" />
        <attnum name="end radius" unit="m" val="744.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="1.5" />
        <attnum name="profil end tangent" unit="%" val="1.5" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="7.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 90">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="14.999999999999998" />
        <attnum name="radius" unit="m" val="105.0" />
        <attnum name="end radius" unit="m" val="53.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="1.0" />
        <attnum name="profil end tangent" unit="%" val="1.0" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="9.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 91">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="37.0" />
        <attnum name="end radius" unit="m" val="50.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-1.0" />
        <attnum name="profil end tangent" unit="%" val="-1.0" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="9.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 92">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="18.0" />
        <attnum name="radius" unit="m" val="43.0" />
        <attnum name="end radius" unit="m" val="30.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-1.5" />
        <attnum name="profil end tangent" unit="%" val="-1.5" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="23.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 77">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="29.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="23.0" />
          <attnum name="end width" unit="m" val="25.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 78">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="25.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 93">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="33.2" />
        <attnum name="radius" unit="m" val="95.0" />
        <attnum name="end radius" unit="m" val="37.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-4.5" />
        <attnum name="profil end tangent" unit="%" val="-4.5" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 79">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-9.0" />
        <attnum name="profil end tangent" unit="%" val="-9.0" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 80">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="62.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 94">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="26.300000000000004" />
        <attnum name="radius" unit="m" val="153.0" />
        <attnum name="end radius" unit="m" val="124.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="6.0" />
        <attnum name="profil end tangent" unit="%" val="6.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 81">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="39.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="7.0" />
        <attnum name="profil end tangent" unit="%" val="7.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 82">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="42.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="5.5" />
        <attnum name="profil end tangent" unit="%" val="6.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="0.6" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 95">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="53.0" />
        <attnum name="radius" unit="m" val="20.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="3.0" />
        <attnum name="profil end tangent" unit="%" val="4.0" />
        <attnum name="banking start" unit="deg" val="0.6" />
        <attnum name="banking end" unit="deg" val="0.2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 96">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="16.0" />
        <attnum name="radius" unit="m" val="66.0" />
        <attnum name="end radius" unit="m" val="43.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="2.0" />
        <attnum name="profil end tangent" unit="%" val="2.0" />
        <attnum name="banking start" unit="deg" val="0.2" />
        <attnum name="banking end" unit="deg" val="-0.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 97">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="16.0" />
        <attnum name="radius" unit="m" val="37.0" />
        <attnum name="end radius" unit="m" val="20.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="1.055" />
        <attnum name="profil end tangent" unit="%" val="1.2" />
        <attnum name="banking start" unit="deg" val="-0.5" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 84">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="19.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <attnum name="banking start" unit="deg" val="-1.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 98">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="46.0" />
        <attnum name="radius" unit="m" val="63.0" />
        <attnum name="end radius" unit="m" val="95.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 85">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="45.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-4.0" />
        <attnum name="profil end tangent" unit="%" val="-4.0" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 86">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="16.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-4.0" />
        <attnum name="profil end tangent" unit="%" val="-4.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 87">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="32.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-4.0" />
        <attnum name="profil end tangent" unit="%" val="-4.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 99">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="82.0" />
        <attnum name="end radius" unit="m" val="37.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <attnum name="banking start" unit="deg" val="-2.0" />
        <attnum name="banking end" unit="deg" val="-4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 100">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="54.0" />
        <attnum name="radius" unit="m" val="43.0" />
        <attnum name="end radius" unit="m" val="37.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="1.0" />
        <attnum name="profil end tangent" unit="%" val="1.0" />
        <attnum name="banking start" unit="deg" val="-4.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-left" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="straight 88">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="42.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <attnum name="banking start" unit="deg" val="-2.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
      </section>
      <section name="straight 89">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="23.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 90">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-1.0" />
        <attnum name="profil end tangent" unit="%" val="-1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 91">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="62.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 92">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="62.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-3.0" />
        <attnum name="profil end tangent" unit="%" val="-3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 93">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="39.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-3.0" />
        <attnum name="profil end tangent" unit="%" val="-3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="0.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 94">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-3.0" />
        <attnum name="profil end tangent" unit="%" val="-3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 95">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="55.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-1.0" />
        <attnum name="profil end tangent" unit="%" val="-1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="7.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 101">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="29.999999999999996" />
        <attnum name="radius" unit="m" val="50.0" />
        <attnum name="end radius" unit="m" val="72.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 102">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="53.0" />
        <attnum name="end radius" unit="m" val="153.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <attnum name="banking start" unit="deg" val="-1.0" />
        <attnum name="banking end" unit="deg" val="-1.2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 103">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="86.2" />
        <attnum name="end radius" unit="m" val="127.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <attnum name="banking start" unit="deg" val="-1.2" />
        <attnum name="banking end" unit="deg" val="-1.2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="13.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-right" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 104">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="127.0" />
        <attnum name="end radius" unit="m" val="371.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-3.0" />
        <attnum name="profil end tangent" unit="%" val="-3.0" />
        <attnum name="banking start" unit="deg" val="-1.2" />
        <attnum name="banking end" unit="deg" val="-0.6" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="13.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="curve 105">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="10.0" />
        <attnum name="radius" unit="m" val="248.0" />
        <attnum name="end radius" unit="m" val="244.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-1.0" />
        <attnum name="profil end tangent" unit="%" val="-1.0" />
        <attnum name="banking start" unit="deg" val="-0.6" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="9.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="pit entry">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="35.4" />
        <attnum name="radius" unit="m" val="142.1" />
        <attnum name="end radius" unit="m" val="176.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="1.0" />
        <attnum name="profil end tangent" unit="%" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="9.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tirewall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="road1" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road1" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="straight 96">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="3.80" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="armco-wire" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="road1-pits" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="2.0" />
          <attstr name="surface" val="road1" />
          <attstr name="style" val="wall" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="pit start">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="road1-pits" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="2.0" />
          <attstr name="surface" val="armco" />
          <attstr name="style" val="wall" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
      <section name="pit end">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="side-grass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="road-grass-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="road1-pits" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="2.0" />
          <attstr name="surface" val="armco" />
          <attstr name="style" val="wall" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="armco" />
        </section>
      </section>
    </section>
  </section>
</params>
