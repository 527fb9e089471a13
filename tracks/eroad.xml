<?xml version="1.0" encoding="UTF-8"?>
<params name="eroad">
  <!-- Figures from TORCS 1.3.7's eroad, by Eric Espié and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 1999-2005 by Eric Espie, Bernhard Wymann
       Written by scripts/bundle_world.py. -->
  <section name="Header">
    <attstr name="name" val="E-Road" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="asphalt-lines-bw1" />
    <attnum name="width" unit="m" val="16.0" />
    <attnum name="profil steps length" unit="m" val="5" />
    <section name="Right Side">
      <attstr name="surface" val="grass" />
      <attnum name="width" val="5.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Left Side">
      <attstr name="surface" val="grass" />
      <attnum name="width" val="5.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="barrier-bw2" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="barrier-bw2" />
    </section>
    <section name="Pits">
      <attstr name="side" val="left" />
      <attstr name="entry" val="s4-1" />
      <attstr name="start" val="last" />
      <attstr name="end" val="start lane" />
      <attstr name="exit" val="s3" />
    </section>
    <section name="Track Segments">
      <section name="start lane">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="195" />
        <attnum name="profil steps length" unit="m" val="25" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-pits-bw1" />
          <attnum name="start width" val="14.5" />
          <attnum name="end width" val="14.5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="wall-torcs-left" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall-torcs-right" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-lines-pitl-bw1" />
        <attnum name="lg" unit="m" val="10" />
        <attnum name="profil steps length" unit="m" val="25" />
        <section name="Left Side">
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15.0" />
          <attstr name="surface" val="asphalt-lines-pite-bw1" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-bw2" />
        </section>
      </section>
      <section name="t1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="17" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <attnum name="profil steps length" unit="m" val="25" />
        <section name="Left Side">
          <attnum name="start width" val="15.0" />
          <attnum name="end width" val="5.0" />
          <attstr name="surface" val="asphalt-lines-pite-bw1" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="5.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t2">
        <attstr name="type" val="lft" />
        <attstr name="surface" val="asphalt-lines-bw1" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="36" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
        <attnum name="profil steps length" unit="m" val="7" />
        <section name="Left Side">
          <attstr name="surface" val="grass" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="width" val="5.0" />
        </section>
      </section>
      <section name="t3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="19" />
        <attnum name="grade" unit="%" val="-7" />
        <attnum name="profil end tangent" unit="%" val="-7" />
        <attnum name="profil steps length" unit="m" val="7" />
      </section>
      <section name="t5-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="110" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="7" />
        <section name="Right Side">
          <attstr name="surface" val="concrete" />
          <attnum name="end width" val="35.0" />
        </section>
      </section>
      <section name="t5-1-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="22" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <attnum name="profil steps length" unit="m" val="7" />
        <section name="Right Side">
          <attstr name="surface" val="concrete" />
          <attnum name="end width" val="5.0" />
        </section>
      </section>
      <section name="t5-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="42" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <attnum name="profil steps length" unit="m" val="7" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="t5-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="32" />
        <attnum name="grade" unit="%" val="7" />
        <attnum name="profil end tangent" unit="%" val="7" />
        <attnum name="profil steps length" unit="m" val="7" />
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="5.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t5-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="35" />
        <attnum name="grade" unit="%" val="9" />
        <attnum name="profil end tangent" unit="%" val="9" />
        <attnum name="profil steps length" unit="m" val="7" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="t6-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="32" />
        <attnum name="grade" unit="%" val="7" />
        <attnum name="profil end tangent" unit="%" val="7" />
        <attnum name="profil steps length" unit="m" val="7" />
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="5.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t6-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="75" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
        <attnum name="profil steps length" unit="m" val="10" />
      </section>
      <section name="t7">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="110" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <attnum name="profil steps length" unit="m" val="10" />
      </section>
      <section name="t8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="10" />
      </section>
      <section name="t9">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
        <attnum name="profil steps length" unit="m" val="10" />
      </section>
      <section name="t10">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="70" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="2.0" />
        <attnum name="profil steps length" unit="m" val="10" />
      </section>
      <section name="t10-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="1.0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="10" />
      </section>
      <section name="s4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="10" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="3.0" />
          <attnum name="end width" val="8.0" />
        </section>
      </section>
      <section name="t11">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Side">
          <attstr name="surface" val="sand" />
          <attnum name="start width" val="10.0" />
          <attnum name="end width" val="40.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t11-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Side">
          <attstr name="surface" val="sand" />
          <attnum name="end width" val="1.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="t12-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="0.0" />
          <attnum name="end width" val="4.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-bw2" />
        </section>
      </section>
      <section name="t12-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="5.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t13">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="110" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="4.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="concrete" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="tire-wall" />
        </section>
      </section>
      <section name="t14-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="profil steps length" unit="m" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="5.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-bw2" />
        </section>
      </section>
      <section name="t14-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="95" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="t15-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="18" />
        <attnum name="profil steps length" unit="m" val="8" />
        <section name="Left Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="5.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t15-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <attnum name="profil steps length" unit="m" val="7" />
      </section>
      <section name="t16">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="130" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Border">
          <attstr name="surface" val="curb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="t17-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="16" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="5.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t17-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="profil steps length" unit="m" val="10" />
      </section>
      <section name="t18-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="66" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Left Border">
          <attstr name="surface" val="curb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.15" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="t18-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="54" />
        <attnum name="profil steps length" unit="m" val="7" />
        <section name="Left Side">
          <attstr name="surface" val="grass" />
          <attnum name="start width" val="5.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="t18-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="66" />
        <attnum name="profil steps length" unit="m" val="7" />
      </section>
      <section name="t18-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="57" />
        <attnum name="profil steps length" unit="m" val="5" />
      </section>
      <section name="s5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="90" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="20" />
      </section>
      <section name="t19-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="7" />
      </section>
      <section name="t19-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="47" />
        <attnum name="profil steps length" unit="m" val="5" />
      </section>
      <section name="t20">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="97" />
        <attnum name="arc" unit="deg" val="114" />
        <attnum name="banking end" unit="deg" val="3" />
        <attnum name="profil steps length" unit="m" val="10" />
      </section>
      <section name="t21">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="123.5165309" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps length" unit="m" val="10" />
      </section>
      <section name="s4-1">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-lines-pitl-bw1" />
        <attnum name="lg" unit="m" val="72.8661194" />
        <attnum name="profil steps length" unit="m" val="20" />
        <section name="Left Side">
          <attnum name="end width" val="15.0" />
          <attstr name="surface" val="asphalt-lines-pite-bw1" />
        </section>
      </section>
      <section name="s4-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <attnum name="profil steps length" unit="m" val="20" />
      </section>
      <section name="last">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-lines-bw1" />
        <attnum name="lg" unit="m" val="195" />
        <attnum name="profil steps length" unit="m" val="20" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-pits-bw1" />
          <attnum name="start width" val="14.5" />
          <attnum name="end width" val="14.5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="wall-torcs-left" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall-torcs-right" />
        </section>
      </section>
    </section>
  </section>
  <section name="Surfaces">
    <section name="concrete">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.0035" />
      <attnum name="roughness" unit="mm" val="1.0" />
      <attnum name="roughness wavelength" unit="cm" val="5.0" />
    </section>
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
    <section name="tire-wall">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
    <section name="asphalt-lines-bw1">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-lines-pitl-bw1">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-lines-pite-bw1">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-pits-bw1">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="wall-torcs-left">
      <attnum name="friction" val="0.05" />
    </section>
    <section name="wall-torcs-right">
      <attnum name="friction" val="0.05" />
    </section>
    <section name="barrier-bw2">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
  </section>
</params>
