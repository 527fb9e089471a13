<?xml version="1.0" encoding="UTF-8"?>
<params name="forza">
  <!-- Figures from TORCS 1.3.7's forza, by Sean Stafford, William F. Butler and Andrew Sumner. GPL-2.0-or-later.
       Its file's notice: (C) 2005 by Charalampos Alexopoulos
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="sand">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.1" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="curb-l">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.005" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="tire-wall">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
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
    <section name="bgrass">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.2" />
    </section>
    <section name="rroad">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="m-wall">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="5" />
    </section>
    <section name="b-pits">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="bcurb">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="roadside">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Forza" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="11.0" />
    <attnum name="profil steps length" unit="m" val="4.0" />
    <attstr name="surface" val="rroad" />
    <section name="Left Side">
      <attstr name="surface" val="bgrass" />
    </section>
    <section name="Left Border">
      <attnum name="width" unit="m" val="0.5" />
      <attnum name="height" unit="m" val="0.1" />
      <attstr name="surface" val="bcurb" />
      <attstr name="style" val="curb" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="m-wall" />
    </section>
    <section name="Right Side">
      <attstr name="surface" val="bgrass" />
    </section>
    <section name="Right Border">
      <attnum name="width" unit="m" val="0.5" />
      <attnum name="height" unit="m" val="0.1" />
      <attstr name="surface" val="bcurb" />
      <attstr name="style" val="curb" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="m-wall" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="pit entry" />
      <attstr name="start" val="pit start" />
      <attstr name="end" val="pit end" />
      <attstr name="exit" val="pit exit" />
    </section>
    <section name="Track Segments">
      <section name="straight 1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120.0" />
        <attnum name="z start" unit="m" val="0.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.3" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="rroad" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="10.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="240.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="1.0" />
        <attnum name="profil end tangent" unit="%" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="7.0" />
          <attstr name="surface" val="rroad" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 1">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="3.0" />
        <attnum name="radius" unit="m" val="1800.0" />
        <attnum name="end radius" unit="m" val="2100.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="7.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="rroad" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 2">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="2.0" />
        <attnum name="radius" unit="m" val="2700.0" />
        <attstr name="surface" val="rroad" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="rroad" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="25.5" />
        <attstr name="surface" val="rroad" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 3">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="3.5" />
        <attnum name="radius" unit="m" val="525.0" />
        <attstr name="surface" val="rroad" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="75.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-0.5" />
        <attnum name="profil end tangent" unit="%" val="-0.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="75.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="-0.5" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 4">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="1.0" />
        <attnum name="radius" unit="m" val="3000.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="28.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="45.0" />
        <attstr name="surface" val="rroad" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="curb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="28.0" />
          <attnum name="end width" unit="m" val="28.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="69.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="profil end tangent" unit="%" val="0.6" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="9.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="28.0" />
          <attnum name="end width" unit="m" val="28.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="straight 8">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40.5" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="1.8" />
        <attnum name="profil end tangent" unit="%" val="2.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="9.0" />
          <attnum name="end width" unit="m" val="7.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="28.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="curve 5">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="2.0" />
        <attnum name="radius" unit="m" val="1500.0" />
        <attnum name="end radius" unit="m" val="1350.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="grade" unit="%" val="3.2" />
        <attnum name="profil end tangent" unit="%" val="3.4" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="7.0" />
          <attnum name="end width" unit="m" val="3.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="75.0" />
        <attnum name="grade" unit="%" val="3.4" />
        <attnum name="profil end tangent" unit="%" val="3.6" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="3.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 10">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="45.0" />
        <attnum name="grade" unit="%" val="3.6" />
        <attnum name="profil end tangent" unit="%" val="3.8" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 6">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="8.0" />
        <attnum name="radius" unit="m" val="279.0" />
        <attnum name="end radius" unit="m" val="327.0" />
        <attnum name="grade" unit="%" val="3.9" />
        <attnum name="profil end tangent" unit="%" val="4.2" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="0.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 7">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="18.0" />
        <attnum name="radius" unit="m" val="210.0" />
        <attnum name="end radius" unit="m" val="454.5" />
        <attnum name="grade" unit="%" val="4.2" />
        <attnum name="profil end tangent" unit="%" val="4.5" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="45.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.0" />
          <attnum name="end width" unit="m" val="0.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 8">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="21.999999999999996" />
        <attnum name="radius" unit="m" val="313.5" />
        <attnum name="end radius" unit="m" val="210.0" />
        <attnum name="grade" unit="%" val="4.8" />
        <attnum name="profil end tangent" unit="%" val="4.8" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="45.0" />
          <attnum name="end width" unit="m" val="35.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.0" />
          <attnum name="end width" unit="m" val="0.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 9">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="25.0" />
        <attnum name="radius" unit="m" val="376.5" />
        <attnum name="end radius" unit="m" val="342.0" />
        <attnum name="grade" unit="%" val="4.8" />
        <attnum name="profil end tangent" unit="%" val="4.8" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="35.0" />
          <attnum name="end width" unit="m" val="24.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 11">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="22.5" />
        <attnum name="grade" unit="%" val="4.8" />
        <attnum name="profil end tangent" unit="%" val="3.7" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="24.0" />
          <attnum name="end width" unit="m" val="20.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 12">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="45.0" />
        <attnum name="grade" unit="%" val="3.7" />
        <attnum name="profil end tangent" unit="%" val="2.5" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="20.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 10">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="7.499999999999999" />
        <attnum name="radius" unit="m" val="405.0" />
        <attnum name="end radius" unit="m" val="468.0" />
        <attnum name="grade" unit="%" val="2.5" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 13">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="112.5" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 14">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="123.0" />
        <attnum name="grade" unit="%" val="-1.0" />
        <attnum name="profil end tangent" unit="%" val="-1.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 11">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="18.0" />
        <attnum name="radius" unit="m" val="40.5" />
        <attnum name="end radius" unit="m" val="142.5" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 15">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.0" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-1.2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="24.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 12">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="3.5" />
        <attnum name="radius" unit="m" val="1350.0" />
        <attnum name="end radius" unit="m" val="1200.0" />
        <attnum name="grade" unit="%" val="-1.2" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="24.0" />
          <attnum name="end width" unit="m" val="40.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="straight 16">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="7.5" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="40.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="straight 17">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="19.5" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 18">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150.0" />
        <attnum name="grade" unit="%" val="1.5" />
        <attnum name="profil end tangent" unit="%" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 19">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="79.5" />
        <attnum name="grade" unit="%" val="2.0" />
        <attnum name="profil end tangent" unit="%" val="0.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 20">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="19.5" />
        <attnum name="grade" unit="%" val="0.5" />
        <attnum name="profil end tangent" unit="%" val="-1.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 13">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="59.99999999999999" />
        <attnum name="radius" unit="m" val="75.0" />
        <attnum name="grade" unit="%" val="-2.3" />
        <attnum name="profil end tangent" unit="%" val="-2.8" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="25.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 14">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="29.999999999999996" />
        <attnum name="radius" unit="m" val="69.0" />
        <attnum name="end radius" unit="m" val="84.0" />
        <attnum name="grade" unit="%" val="-3.5" />
        <attnum name="profil end tangent" unit="%" val="-4.0" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="25.0" />
          <attnum name="end width" unit="m" val="34.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 15">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="12.999999999999998" />
        <attnum name="radius" unit="m" val="75.0" />
        <attnum name="end radius" unit="m" val="108.0" />
        <attnum name="grade" unit="%" val="-4.0" />
        <attnum name="profil end tangent" unit="%" val="-3.8" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="34.0" />
          <attnum name="end width" unit="m" val="34.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 21">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="67.5" />
        <attnum name="grade" unit="%" val="-3.5" />
        <attnum name="profil end tangent" unit="%" val="-3.3" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="34.0" />
          <attnum name="end width" unit="m" val="34.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 22">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="132.0" />
        <attnum name="grade" unit="%" val="-3.0" />
        <attnum name="profil end tangent" unit="%" val="-3.2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="34.0" />
          <attnum name="end width" unit="m" val="34.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 23">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="28.5" />
        <attnum name="grade" unit="%" val="-3.5" />
        <attnum name="profil end tangent" unit="%" val="-3.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="34.0" />
          <attnum name="end width" unit="m" val="34.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 16">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="69.0" />
        <attnum name="grade" unit="%" val="-3.5" />
        <attnum name="profil end tangent" unit="%" val="-3.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="34.0" />
          <attnum name="end width" unit="m" val="40.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 17">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="46.4" />
        <attnum name="radius" unit="m" val="36.0" />
        <attnum name="end radius" unit="m" val="16.5" />
        <attnum name="grade" unit="%" val="-3.5" />
        <attnum name="profil end tangent" unit="%" val="-3.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="40.0" />
          <attnum name="end width" unit="m" val="36.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 24">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="18.0" />
        <attnum name="grade" unit="%" val="-3.5" />
        <attnum name="profil end tangent" unit="%" val="-3.2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="36.0" />
          <attnum name="end width" unit="m" val="34.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 25">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.0" />
        <attnum name="grade" unit="%" val="-3.0" />
        <attnum name="profil end tangent" unit="%" val="-3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="34.0" />
          <attnum name="end width" unit="m" val="26.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 26">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="grade" unit="%" val="-3.0" />
        <attnum name="profil end tangent" unit="%" val="-2.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="26.0" />
          <attnum name="end width" unit="m" val="24.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 27">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="156.0" />
        <attnum name="grade" unit="%" val="-2.2" />
        <attnum name="profil end tangent" unit="%" val="-3.3" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="24.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 28">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="91.5" />
        <attnum name="grade" unit="%" val="-4.0" />
        <attnum name="profil end tangent" unit="%" val="-4.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 18">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="12.600000000000001" />
        <attnum name="radius" unit="m" val="201.0" />
        <attnum name="end radius" unit="m" val="210.0" />
        <attnum name="grade" unit="%" val="-5.3" />
        <attnum name="profil end tangent" unit="%" val="-5.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 29">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="grade" unit="%" val="-5.7" />
        <attnum name="profil end tangent" unit="%" val="-6.1" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 30">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="75.0" />
        <attnum name="grade" unit="%" val="-6.5" />
        <attnum name="profil end tangent" unit="%" val="-3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 31">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="75.0" />
        <attnum name="grade" unit="%" val="-2.5" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 33">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="75.0" />
        <attnum name="grade" unit="%" val="1.5" />
        <attnum name="profil end tangent" unit="%" val="2.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 34">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="121.5" />
        <attnum name="grade" unit="%" val="3.0" />
        <attnum name="profil end tangent" unit="%" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 35">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="75.0" />
        <attnum name="grade" unit="%" val="2.0" />
        <attnum name="profil end tangent" unit="%" val="0.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 36">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="136.5" />
        <attnum name="grade" unit="%" val="0.5" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 37">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="58.5" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="-1.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="5.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 19">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="29.0" />
        <attnum name="radius" unit="m" val="108.0" />
        <attnum name="end radius" unit="m" val="45.0" />
        <attnum name="grade" unit="%" val="-0.7" />
        <attnum name="profil end tangent" unit="%" val="-1.0" />
        <attnum name="banking start" unit="deg" val="-2.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="5.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 30">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="29.999999999999996" />
        <attnum name="radius" unit="m" val="40.0" />
        <attnum name="end radius" unit="m" val="92.0" />
        <attnum name="grade" unit="%" val="-1.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="23.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="32.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 31">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="70.0" />
        <attnum name="radius" unit="m" val="102.0" />
        <attnum name="end radius" unit="m" val="50.0" />
        <attnum name="grade" unit="%" val="0.4" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="23.0" />
          <attnum name="end width" unit="m" val="23.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="32.0" />
          <attnum name="end width" unit="m" val="31.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="curve 32">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="33.0" />
        <attnum name="end radius" unit="m" val="98.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="-3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="23.0" />
          <attnum name="end width" unit="m" val="21.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="31.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 20">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="13.8" />
        <attnum name="radius" unit="m" val="103.5" />
        <attnum name="end radius" unit="m" val="249.0" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <attnum name="banking start" unit="deg" val="-3.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="21.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="30.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 43">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="49.5" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="30.0" />
          <attnum name="end width" unit="m" val="30.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 44">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40.5" />
        <attnum name="grade" unit="%" val="-0.8" />
        <attnum name="profil end tangent" unit="%" val="-1.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="30.0" />
          <attnum name="end width" unit="m" val="23.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 45">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="148.5" />
        <attnum name="grade" unit="%" val="-2.0" />
        <attnum name="profil end tangent" unit="%" val="-1.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="23.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="roadside" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="roadside" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 46">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="168.0" />
        <attnum name="grade" unit="%" val="-1.5" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 47">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="487.5" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 48">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="57.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-l" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 21">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="59.99999999999999" />
        <attnum name="radius" unit="m" val="84.0" />
        <attnum name="end radius" unit="m" val="75.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="32.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="0.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 22">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="47.0" />
        <attnum name="radius" unit="m" val="75.0" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="32.0" />
          <attnum name="end width" unit="m" val="27.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="bcurb" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 49">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="22.5" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="27.0" />
          <attnum name="end width" unit="m" val="30.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 23">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="196.5" />
        <attnum name="end radius" unit="m" val="127.5" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="30.0" />
          <attnum name="end width" unit="m" val="36.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 24">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="25.999999999999996" />
        <attnum name="radius" unit="m" val="157.5" />
        <attnum name="end radius" unit="m" val="75.0" />
        <attnum name="profil end tangent" unit="%" val="1.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="36.0" />
          <attnum name="end width" unit="m" val="33.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 50">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.0" />
        <attnum name="grade" unit="%" val="1.7" />
        <attnum name="profil end tangent" unit="%" val="1.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="33.0" />
          <attnum name="end width" unit="m" val="18.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 25">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="14.999999999999998" />
        <attnum name="radius" unit="m" val="190.5" />
        <attnum name="end radius" unit="m" val="216.0" />
        <attnum name="grade" unit="%" val="1.4" />
        <attnum name="profil end tangent" unit="%" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="18.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="sand" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-sand" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="curve 26">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="8.724" />
        <attnum name="radius" unit="m" val="410.0" />
        <attnum name="end radius" unit="m" val="355.0" />
        <attnum name="grade" unit="%" val="1.0" />
        <attnum name="profil end tangent" unit="%" val="0.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rroad" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="bgrass" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="tar-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="straight 51">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.0" />
        <attnum name="grade" unit="%" val="0.3" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="rroad" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="10.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="roadside" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="roadside" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="pit entry">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="58.5" />
        <attnum name="grade" unit="%" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="rroad" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="10.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="roadside" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="roadside" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="pit start">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="130.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="rroad" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="10.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="b-pits" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="roadside" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="pit end">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="78.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
          <attstr name="surface" val="rroad" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="10.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="b-pits" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="roadside" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
      <section name="pit exit">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="2.76" />
        <attnum name="radius" unit="m" val="3550.0" />
        <attnum name="end radius" unit="m" val="332.8" />
        <attnum name="z end" unit="m" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="1.0" />
          <attnum name="end width" unit="m" val="1.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="10.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="2.0" />
          <attstr name="surface" val="roadside" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="1.0" />
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="roadside" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="m-wall" />
        </section>
      </section>
    </section>
  </section>
</params>
