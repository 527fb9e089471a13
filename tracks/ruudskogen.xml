<?xml version="1.0" encoding="UTF-8"?>
<params name="ruudskogen">
  <!-- Figures from TORCS 1.3.7's ruudskogen, by Tor Arne Hustvedt, Andrew Sumner and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2005 by Charalampos Alexopoulos
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="rroad">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="rroad-pitlines">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="rroad-pits">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="rroad-pitentry">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="rroad-edge">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="rroad-grass">
      <attnum name="friction" val="0.85" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0.02" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="rcurb-r">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="rcurb-l">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="rgrass">
      <attnum name="friction" val="0.5" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="rsand">
      <attnum name="friction" val="0.5" />
      <attnum name="rolling resistance" val="0.1" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.4" />
    </section>
    <section name="rbarrier">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.4" />
      <attnum name="dammage" val="4.0" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Ruudskogen" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="11.0" />
    <attnum name="profil steps length" unit="m" val="4.0" />
    <attstr name="surface" val="rroad" />
    <section name="Left Side">
      <attstr name="surface" val="rgrass" />
    </section>
    <section name="Left Border">
      <attnum name="width" unit="m" val="1.1" />
      <attnum name="height" unit="m" val="0.0" />
      <attstr name="surface" val="rroad-edge" />
      <attstr name="style" val="plan" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="rbarrier" />
    </section>
    <section name="Right Side">
      <attstr name="surface" val="rgrass" />
    </section>
    <section name="Right Border">
      <attnum name="width" unit="m" val="1.1" />
      <attnum name="height" unit="m" val="0.0" />
      <attstr name="surface" val="rroad-grass" />
      <attstr name="style" val="plan" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="rbarrier" />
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
        <attnum name="z start" unit="m" val="-20" />
        <attnum name="grade" unit="%" val="-0.5" />
        <attnum name="profil end tangent" unit="%" val="-0.5" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attstr name="surface" val="rroad-pitlines" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="rroad-pits" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="pit exit">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="5.0" />
        <attnum name="radius" unit="m" val="750.0" />
        <attnum name="end radius" unit="m" val="750.0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <attnum name="banking end" unit="deg" val="-4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rroad-pitentry" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 1">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="5.0" />
        <attnum name="radius" unit="m" val="850.0" />
        <attnum name="end radius" unit="m" val="850.0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="rroad-pitentry" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 37">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="50.0" />
        <attnum name="end radius" unit="m" val="40.0" />
        <attnum name="grade" unit="%" val="8" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <attnum name="banking start" unit="deg" val="-4.0" />
        <attnum name="banking end" unit="deg" val="-7.0" />
        <attstr name="surface" val="rroad" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="18.0" />
          <attstr name="surface" val="rsand" />
        </section>
      </section>
      <section name="curve 5">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="37.0" />
        <attnum name="end radius" unit="m" val="40.0" />
        <attnum name="grade" unit="%" val="-6" />
        <attnum name="profil end tangent" unit="%" val="-6" />
        <attnum name="banking start" unit="deg" val="-7.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <attnum name="profil start tangent" unit="%" val="-4" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="18.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="rsand" />
        </section>
      </section>
      <section name="curve 6">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="30.0" />
        <attnum name="radius" unit="m" val="270.0" />
        <attnum name="end radius" unit="m" val="90.0" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <attnum name="banking start" unit="deg" val="-1.0" />
        <attnum name="banking end" unit="deg" val="9.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-r" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 6b">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="60.0" />
        <attnum name="radius" unit="m" val="45.0" />
        <attnum name="end radius" unit="m" val="45.0" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <attnum name="banking start" unit="deg" val="9.0" />
        <attnum name="banking end" unit="deg" val="5.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-r" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="25.0" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <attnum name="banking start" unit="deg" val="5.0" />
        <attnum name="banking end" unit="deg" val="5.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 8">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="70.0" />
        <attnum name="radius" unit="m" val="45.0" />
        <attnum name="end radius" unit="m" val="90.0" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <attnum name="banking start" unit="deg" val="5.0" />
        <attnum name="banking end" unit="deg" val="6.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-r" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 10">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="190.0" />
        <attnum name="end radius" unit="m" val="340.0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <attnum name="banking start" unit="deg" val="6.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="43.5" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="7.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 11">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="7.0" />
        <attnum name="radius" unit="m" val="750.0" />
        <attnum name="end radius" unit="m" val="700.0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="7.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 6b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100.0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 6c">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 12">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="10.0" />
        <attnum name="radius" unit="m" val="150.0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="5.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rsand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="9.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 13">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="10.0" />
        <attnum name="radius" unit="m" val="250.0" />
        <attnum name="end radius" unit="m" val="150.0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
        <attnum name="banking start" unit="deg" val="5.0" />
        <attnum name="banking end" unit="deg" val="3.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rsand" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-r" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="9.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 14">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="35.0" />
        <attnum name="radius" unit="m" val="70.0" />
        <attnum name="end radius" unit="m" val="100.0" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rsand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="9.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 15">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="130.0" />
        <attnum name="end radius" unit="m" val="160.0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rsand" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="9.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 16">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="26.0" />
        <attnum name="radius" unit="m" val="120.0" />
        <attnum name="end radius" unit="m" val="166.0" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 10">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20.0" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <attnum name="banking start" unit="deg" val="-2.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 17">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="320.0" />
        <attnum name="end radius" unit="m" val="200.0" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-r" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 18">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="14.999999999999998" />
        <attnum name="radius" unit="m" val="350.0" />
        <attnum name="end radius" unit="m" val="450.0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 18b">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="14.999999999999998" />
        <attnum name="radius" unit="m" val="110.0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 19">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="45.0" />
        <attnum name="radius" unit="m" val="90.0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <attnum name="banking start" unit="deg" val="4.0" />
        <attnum name="banking end" unit="deg" val="9.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="rsand" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-r" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 20">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="70.0" />
        <attnum name="end radius" unit="m" val="110.0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <attnum name="banking start" unit="deg" val="9.0" />
        <attnum name="banking end" unit="deg" val="10.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rsand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 21">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="8.0" />
        <attnum name="radius" unit="m" val="250.0" />
        <attnum name="end radius" unit="m" val="250.0" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <attnum name="banking start" unit="deg" val="10.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 14">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.0" />
        <attnum name="profil steps length" unit="m" val="6.0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 22">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="3.0" />
        <attnum name="radius" unit="m" val="950.0" />
        <attnum name="end radius" unit="m" val="750.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 15">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80.0" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <attnum name="profil steps length" unit="m" val="8.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 23">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="2.0" />
        <attnum name="radius" unit="m" val="850.0" />
        <attnum name="end radius" unit="m" val="750.0" />
        <attnum name="grade" unit="%" val="1.5" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="profil end tangent" unit="%" val="1.5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 16">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attnum name="grade" unit="%" val="0.7" />
        <attnum name="profil end tangent" unit="%" val="0.7" />
        <attnum name="profil steps length" unit="m" val="5.0" />
        <attnum name="banking start" unit="deg" val="0.0" />
        <attnum name="banking end" unit="deg" val="-6.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-r" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 24">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="50.0" />
        <attnum name="end radius" unit="m" val="75.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="grade" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="-10" />
        <attnum name="banking start" unit="deg" val="-6.0" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 17">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="15.0" />
        <attnum name="grade" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="-10" />
        <attnum name="banking start" unit="deg" val="-1.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="12.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 25">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="80.0" />
        <attnum name="radius" unit="m" val="75.0" />
        <attnum name="end radius" unit="m" val="65.0" />
        <attnum name="grade" unit="%" val="-9" />
        <attnum name="profil end tangent" unit="%" val="-9" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="11.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="16.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-r" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="12.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 26">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="100.0" />
        <attnum name="end radius" unit="m" val="130.0" />
        <attnum name="grade" unit="%" val="-8" />
        <attnum name="profil end tangent" unit="%" val="-8" />
        <attnum name="banking start" unit="deg" val="11.0" />
        <attnum name="banking end" unit="deg" val="9.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="16.0" />
          <attnum name="end width" unit="m" val="10.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 27">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="10.0" />
        <attnum name="radius" unit="m" val="200.0" />
        <attnum name="end radius" unit="m" val="300.0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <attnum name="banking start" unit="deg" val="9.0" />
        <attnum name="banking end" unit="deg" val="4.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="10.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 18">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="160.0" />
        <attnum name="grade" unit="%" val="12" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <attnum name="profil steps length" unit="m" val="7.0" />
        <attnum name="banking start" unit="deg" val="3.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 28">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="6.0" />
        <attnum name="radius" unit="m" val="450.0" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 20">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40.0" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <attnum name="profil steps length" unit="m" val="5.0" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 29">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="6.0" />
        <attnum name="radius" unit="m" val="950.0" />
        <attnum name="end radius" unit="m" val="350.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="grade" unit="%" val="-7" />
        <attnum name="profil end tangent" unit="%" val="-7" />
        <attnum name="banking start" unit="deg" val="2.0" />
        <attnum name="banking end" unit="deg" val="5.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 21">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40.0" />
        <attnum name="grade" unit="%" val="-7" />
        <attnum name="profil end tangent" unit="%" val="-7" />
        <attnum name="profil steps length" unit="m" val="5.0" />
        <attnum name="banking start" unit="deg" val="5.0" />
        <attnum name="banking end" unit="deg" val="7.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="8.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 30">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="320.0" />
        <attnum name="end radius" unit="m" val="200.0" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <attnum name="banking start" unit="deg" val="7.0" />
        <attnum name="banking end" unit="deg" val="8.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="11.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="8.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 30b">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="22.0" />
        <attnum name="radius" unit="m" val="170.0" />
        <attnum name="end radius" unit="m" val="80.0" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <attnum name="banking start" unit="deg" val="8.0" />
        <attnum name="banking end" unit="deg" val="8.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-r" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="4.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 31">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="48.0" />
        <attnum name="radius" unit="m" val="110.0" />
        <attnum name="end radius" unit="m" val="220.0" />
        <attnum name="grade" unit="%" val="7" />
        <attnum name="profil end tangent" unit="%" val="7" />
        <attnum name="banking start" unit="deg" val="8.0" />
        <attnum name="banking end" unit="deg" val="7.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="4.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="straight 22">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.0" />
        <attnum name="profil steps length" unit="m" val="6.0" />
        <attnum name="grade" unit="%" val="7" />
        <attnum name="profil end tangent" unit="%" val="7" />
        <attnum name="banking start" unit="deg" val="7.0" />
        <attnum name="banking end" unit="deg" val="6.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-l" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 32">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="300.0" />
        <attnum name="end radius" unit="m" val="240.0" />
        <attnum name="grade" unit="%" val="7" />
        <attnum name="profil end tangent" unit="%" val="7" />
        <attnum name="banking start" unit="deg" val="6.0" />
        <attnum name="banking end" unit="deg" val="7.0" />
        <attnum name="profil steps length" unit="m" val="4.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="rgrass" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 33">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="30.0" />
        <attnum name="radius" unit="m" val="180.0" />
        <attnum name="end radius" unit="m" val="90.0" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <attnum name="banking start" unit="deg" val="7.0" />
        <attnum name="banking end" unit="deg" val="7.0" />
        <section name="Left Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="rsand" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.1" />
          <attstr name="surface" val="rcurb-r" />
          <attstr name="style" val="curb" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 34">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="100.0" />
        <attnum name="end radius" unit="m" val="190.0" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <attnum name="banking start" unit="deg" val="7.0" />
        <attnum name="banking end" unit="deg" val="5.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="14.0" />
          <attnum name="end width" unit="m" val="14.0" />
          <attstr name="surface" val="rsand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="curve 39">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="30.0" />
        <attnum name="radius" unit="m" val="257.0" />
        <attnum name="end radius" unit="m" val="114.0" />
        <attnum name="grade" unit="%" val="-9" />
        <attnum name="profil end tangent" unit="%" val="-9" />
        <attnum name="banking start" unit="deg" val="5.0" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="rsand" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="pit entry">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="10.0" />
        <attnum name="radius" unit="m" val="336.0" />
        <attnum name="end radius" unit="m" val="318.0" />
        <attnum name="grade" unit="%" val="-8" />
        <attstr name="surface" val="rroad-pitlines" />
        <attnum name="profil end tangent" unit="%" val="-8" />
        <attnum name="banking start" unit="deg" val="1.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Border">
          <attstr name="surface" val="rroad-edge" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="rroad-pitentry" />
        </section>
        <section name="Right Border">
          <attnum name="height" unit="m" val="0.0" />
          <attstr name="surface" val="rroad-grass" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
      <section name="pit start">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="72.0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="z end" unit="m" val="-20" />
        <attnum name="profil steps length" unit="m" val="10.0" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="15.0" />
          <attnum name="end width" unit="m" val="15.0" />
          <attstr name="surface" val="rroad-pits" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="6.0" />
          <attnum name="end width" unit="m" val="6.0" />
          <attstr name="surface" val="rgrass" />
        </section>
      </section>
    </section>
  </section>
</params>
