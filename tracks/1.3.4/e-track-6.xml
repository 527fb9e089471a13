<?xml version="1.0" encoding="UTF-8"?>
<params name="e-track-6">
  <!-- Figures from TORCS 1.3.4's e-track-6, by Eric Espié, Andrew Sumner and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2000 by Eric Espie
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="barrier">
      <attnum name="friction" val="0.0" />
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
    <section name="b-road1-l2">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0.005" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="b-road1-l2p">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0.005" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="sand3">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.12" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="b-road1-sand3-l2">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.02" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="e6grass6">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.015" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.8" />
    </section>
    <section name="e6-road1-grass6-l2">
      <attnum name="friction" val="0.7" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="1.5" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="E-Track 6" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="13" />
    <attnum name="profil steps length" unit="m" val="10" />
    <section name="Pits">
      <attstr name="side" val="left" />
      <attstr name="entry" val="pit entry" />
      <attstr name="start" val="last seg" />
      <attstr name="end" val="start lane" />
      <attstr name="exit" val="pit exit" />
    </section>
    <section name="Track Segments">
      <section name="start lane">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attstr name="surface" val="road1" />
        <section name="Right Side">
          <attnum name="start width" val="10" />
          <attnum name="end width" val="10" />
          <attstr name="surface" val="e6grass6" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
          <attstr name="surface" val="road1-pits" />
        </section>
      </section>
      <section name="pit exit">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="83.333333" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="4" />
        <attnum name="banking end" unit="deg" val="3" />
        <section name="Left Border">
          <attstr name="surface" val="b-road1-l2p" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="road1" />
          <attnum name="end width" val="10" />
        </section>
      </section>
      <section name="t1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="66.666666" />
        <attnum name="arc" unit="deg" val="28" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <attnum name="banking end" unit="deg" val="1" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="e6grass6" />
        </section>
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="133.333333" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="66.666666" />
        <attnum name="arc" unit="deg" val="62" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="61.22176107" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="sand3" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-sand3-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="66.666666" />
        <attnum name="arc" unit="deg" val="61" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <attnum name="banking end" unit="deg" val="-1" />
        <section name="Right Side">
          <attstr name="surface" val="sand3" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="b-road1-sand3-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Right Side">
          <attstr name="surface" val="sand3" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="e6grass6" />
          <attnum name="end width" val="10" />
        </section>
      </section>
      <section name="s4-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="66.666666" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <attnum name="banking end" unit="deg" val="5" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="e6grass6" />
          <attnum name="end width" val="10.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="e6grass6" />
          <attnum name="end width" val="10" />
        </section>
      </section>
      <section name="t4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="53.333333" />
        <attnum name="arc" unit="deg" val="110" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="sand3" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-sand3-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s5-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="e6grass6" />
          <attnum name="end width" val="10" />
        </section>
      </section>
      <section name="s5-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="73.3333333" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <attnum name="banking end" unit="deg" val="1" />
      </section>
      <section name="t5">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="133.333333" />
        <attnum name="arc" unit="deg" val="24" />
      </section>
      <section name="s6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="266.666666" />
      </section>
      <section name="t6">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="17" />
      </section>
      <section name="s7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <attnum name="banking end" unit="deg" val="4" />
      </section>
      <section name="t7">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="90" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="sand3" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-sand3-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s8">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="33.333333" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <attnum name="banking end" unit="deg" val="2" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t8">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="53.333333" />
        <attnum name="arc" unit="deg" val="35" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="33.333333" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <attnum name="banking end" unit="deg" val="-2" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="e6grass6" />
          <attnum name="end width" val="10" />
        </section>
      </section>
      <section name="t9">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="46.666666" />
        <attnum name="arc" unit="deg" val="77" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s10">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="33.333333" />
        <section name="Left Border">
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t10">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="33.333333" />
        <attnum name="arc" unit="deg" val="58" />
        <section name="Right Side">
          <attstr name="surface" val="sand3" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="b-road1-sand3-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s11-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s11-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <attnum name="banking end" unit="deg" val="-3" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="e6grass6" />
          <attnum name="end width" val="10.0" />
        </section>
      </section>
      <section name="t11">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="133.333333" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s12">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="166.666666" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <attnum name="banking end" unit="deg" val="1" />
      </section>
      <section name="t12">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="28" />
      </section>
      <section name="s13">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="133.333333" />
      </section>
      <section name="t13">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="27" />
      </section>
      <section name="s14-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
      </section>
      <section name="s14-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
        <attnum name="banking end" unit="deg" val="5" />
      </section>
      <section name="t14">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="33.333333" />
        <attnum name="arc" unit="deg" val="135" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="sand3" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-sand3-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s15">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="133.333333" />
        <attnum name="grade" unit="%" val="-6" />
        <attnum name="profil end tangent" unit="%" val="-6" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="e6grass6" />
          <attnum name="end width" val="10" />
        </section>
      </section>
      <section name="t15">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="66.666666" />
        <attnum name="arc" unit="deg" val="28" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s16">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t16">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="66.666666" />
        <attnum name="arc" unit="deg" val="35" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s17">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="66.666666" />
        <section name="Left Border">
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t17">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="80" />
      </section>
      <section name="s18">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
      </section>
      <section name="t18">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="133.333333" />
        <attnum name="arc" unit="deg" val="22" />
      </section>
      <section name="s19">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="66.666666" />
      </section>
      <section name="t19">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="53.333333" />
        <attnum name="arc" unit="deg" val="67" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="sand3" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-sand3-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s20">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="33.333333" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t20">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="72" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s21">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="33.333333" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="e6grass6" />
          <attnum name="end width" val="10" />
        </section>
      </section>
      <section name="t21">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="66.666666" />
        <attnum name="arc" unit="deg" val="29" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="s22">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="33.333333" />
        <section name="Left Border">
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t22-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="45" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="t22-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="45" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s23-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="200" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="e6-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="pit entry">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="106.700887" />
        <section name="Left Border">
          <attstr name="surface" val="b-road1-l2p" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="road1" />
          <attnum name="end width" val="15" />
        </section>
      </section>
      <section name="last seg">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <section name="Left Border">
          <attstr name="surface" val="b-road1-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="road1-pits" />
        </section>
      </section>
    </section>
  </section>
</params>
