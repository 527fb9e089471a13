<?xml version="1.0" encoding="UTF-8"?>
<params name="e-track-4">
  <!-- Figures from TORCS 1.3.7's e-track-4, by Eric Espié and Bernhard Wymann. GPL-2.0-or-later.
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
    <section name="e4-road1">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="E-Track 4" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="e4-road1" />
    <attnum name="width" unit="m" val="15.0" />
    <attnum name="profil steps length" unit="m" val="10" />
    <section name="Pits">
      <attstr name="side" val="left" />
      <attstr name="entry" val="s8-2" />
      <attstr name="exit" val="s1-1" />
      <attstr name="start" val="last segment" />
      <attstr name="end" val="start lane" />
    </section>
    <section name="Track Segments">
      <section name="start lane">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="profil steps length" unit="m" val="21" />
        <section name="Left Side">
          <attstr name="surface" val="road1-pits" />
          <attnum name="start width" val="15.0" />
          <attnum name="end width" val="15.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-l2" />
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
          <attnum name="start width" val="10.0" />
          <attnum name="end width" val="10.0" />
        </section>
      </section>
      <section name="s1-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="350" />
        <attnum name="banking end" unit="deg" val="-1" />
        <section name="Left Side">
          <attstr name="surface" val="e4-road1" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-l2p" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="80" />
        <section name="Left Side">
          <attnum name="end width" val="1" />
        </section>
      </section>
      <section name="t1-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="110" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="banking end" unit="deg" val="1" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="t2-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="32" />
      </section>
      <section name="t3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="38" />
      </section>
      <section name="t4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="110" />
        <attnum name="arc" unit="deg" val="66" />
        <attnum name="banking end" unit="deg" val="0" />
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
      <section name="t5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="350" />
        <attnum name="arc" unit="deg" val="17" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t6">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="270" />
        <attnum name="arc" unit="deg" val="27" />
        <attnum name="banking end" unit="deg" val="2" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="t6-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="160" />
        <attnum name="arc" unit="deg" val="39" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="end width" val="10" />
        </section>
      </section>
      <section name="t6-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="180" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t7-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="110" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="banking end" unit="deg" val="-3" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Right Side">
          <attstr name="surface" val="sand3" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="b-road1-sand3-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t7-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="110" />
        <attnum name="arc" unit="deg" val="55" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="t7-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="110" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t8-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="banking end" unit="deg" val="3" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t8-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="22" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="1" />
      </section>
      <section name="t8-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="160" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t8-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="160" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s2-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="10.0" />
        </section>
      </section>
      <section name="s2-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="+7" />
        <attnum name="profil end tangent" unit="%" val="7" />
      </section>
      <section name="s2-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="+5" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s2-3-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="s2-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="200" />
        <attnum name="grade" unit="%" val="-8" />
        <attnum name="profil end tangent" unit="%" val="-8" />
      </section>
      <section name="t9">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="730" />
        <attnum name="arc" unit="deg" val="36" />
        <attnum name="grade" unit="%" val="+1" />
        <attnum name="profil end tangent" unit="%" val="+1" />
      </section>
      <section name="s3-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="s3-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s3-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s3-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s3-5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="130" />
        <attnum name="grade" unit="%" val="-6" />
        <attnum name="profil end tangent" unit="%" val="-6" />
      </section>
      <section name="t10">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="1500" />
        <attnum name="arc" unit="deg" val="8" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t11-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="690" />
        <attnum name="arc" unit="deg" val="35" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
      </section>
      <section name="t11-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="490" />
        <attnum name="arc" unit="deg" val="15" />
      </section>
      <section name="t11-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="490" />
        <attnum name="arc" unit="deg" val="5" />
        <attnum name="banking end" unit="deg" val="3" />
      </section>
      <section name="t12">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="72" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-sand3-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="sand3" />
          <attnum name="end width" val="25" />
        </section>
      </section>
      <section name="t12-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="banking end" unit="deg" val="0" />
      </section>
      <section name="s4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s4-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="140" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="grass6" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t13">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="banking end" unit="deg" val="-2" />
        <attnum name="grade" unit="%" val="0" />
      </section>
      <section name="t13-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="22" />
      </section>
      <section name="s5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="27.275024" />
      </section>
      <section name="t14">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="23" />
      </section>
      <section name="t14-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="banking end" unit="deg" val="0" />
      </section>
      <section name="t15">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="520" />
        <attnum name="arc" unit="deg" val="25" />
        <attnum name="z end" unit="m" val="4" />
      </section>
      <section name="s6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="250" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="t16">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="240" />
        <attnum name="arc" unit="deg" val="78" />
        <attnum name="z end" unit="m" val="2" />
      </section>
      <section name="t17">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="880" />
        <attnum name="arc" unit="deg" val="14" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="t17-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="880" />
        <attnum name="arc" unit="deg" val="5" />
        <attnum name="banking end" unit="deg" val="3" />
      </section>
      <section name="t18">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="69" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="t19">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="240" />
        <attnum name="arc" unit="deg" val="28" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="1" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="b-road1-grass6-l2" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="70" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="t20">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="190" />
        <attnum name="arc" unit="deg" val="27" />
        <section name="Left Side">
          <attnum name="end width" val="5" />
        </section>
      </section>
      <section name="t20-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="160" />
        <attnum name="arc" unit="deg" val="59" />
        <section name="Left Side">
          <attnum name="end width" val="10" />
          <attstr name="surface" val="e4-road1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-l2p" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="s8-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="214.041992" />
        <attnum name="profil steps length" unit="m" val="21" />
        <section name="Left Side">
          <attnum name="end width" val="15" />
        </section>
      </section>
      <section name="last segment">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="profil steps length" unit="m" val="21" />
        <section name="Left Side">
          <attstr name="surface" val="road1-pits" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-road1-l2" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
    </section>
  </section>
</params>
