<?xml version="1.0" encoding="UTF-8"?>
<params name="dirt-4">
  <!-- Figures from TORCS 1.3.7's dirt-4, by Eric Espié. GPL-2.0-or-later.
       Its file's notice: (C) 1999 by Eric Espie
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="List">
      <section name="asphalt-pits">
        <attnum name="friction" val="1.2" />
        <attnum name="rolling resistance" val="0.05" />
        <attnum name="roughness" val="0" />
        <attnum name="roughness wavelength" val="1.0" />
      </section>
      <section name="asphalt">
        <attnum name="friction" val="1.2" />
        <attnum name="rolling resistance" val="0.001" />
        <attnum name="roughness" val="0" />
        <attnum name="roughness wavelength" val="1.0" />
      </section>
      <section name="grass">
        <attnum name="friction" val="0.4" />
        <attnum name="rolling resistance" val="0.01" />
        <attnum name="roughness" val="0.05" />
        <attnum name="roughness wavelength" val="0.5" />
      </section>
      <section name="dirt">
        <attnum name="friction" val="0.9" />
        <attnum name="rolling resistance" val="0.006" />
        <attnum name="roughness" val="0.02" />
        <attnum name="roughness wavelength" val="4.0" />
      </section>
      <section name="dirt-b">
        <attnum name="friction" val="0.8" />
        <attnum name="rolling resistance" val="0.006" />
        <attnum name="roughness" val="0.04" />
        <attnum name="roughness wavelength" val="8.0" />
      </section>
      <section name="barrier">
        <attnum name="friction" val="0.0" />
        <attnum name="roughness" val="0.03" />
        <attnum name="roughness wavelength" val="4.0" />
        <attnum name="dammage" val="10" />
      </section>
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Dirt 4" />
    <attnum name="version" val="3" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="dirt" />
    <attnum name="width" unit="m" val="16.0" />
    <attstr name="rside surface" val="dirt-b" />
    <attnum name="rside width" val="5.0" />
    <attstr name="rside type" val="tangent" />
    <attstr name="lside surface" val="asphalt-pits" />
    <attnum name="lside width" val="15.0" />
    <attstr name="lside type" val="tangent" />
    <attnum name="profil steps length" unit="m" val="6" />
    <attstr name="pit type" val="track side" />
    <attstr name="pit entry" val="s4-1" />
    <attstr name="pit start" val="last" />
    <attstr name="pit end" val="start lane" />
    <attstr name="pit exit" val="s3" />
    <attstr name="pit side" val="left" />
    <section name="segments">
      <section name="start lane">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="195" />
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <attstr name="lside surface" val="asphalt" />
        <attnum name="lside end width" val="10" />
      </section>
      <section name="t1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="17" />
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="lside end width" val="5" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="t2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="36" />
        <attstr name="lside surface" val="dirt-b" />
        <attnum name="lside end width" val="5" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="t3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="19" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="t5-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="132" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t5-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="42" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="t5-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="32" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="t5-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="35" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="t6-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="32" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="t6-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="75" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="t7">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="110" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="t8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t9">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t10">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="s4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="t11">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t12-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="t12-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="t13">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="110" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="t14-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="t14-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="95" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="t15-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="18" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t15-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="t16">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="130" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="t17-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="16" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="t17-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="t18-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="66" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="t18-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="54" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="t18-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="66" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="t18-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="57" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="90" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="t19-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="t19-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="47" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t20">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="97" />
        <attnum name="arc" unit="deg" val="114" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="t21">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="123.5165309" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s4-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="72.8661194" />
        <attnum name="lside end width" val="10" />
        <attstr name="lside surface" val="asphalt" />
      </section>
      <section name="s4-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <attnum name="lside end width" val="15" />
      </section>
      <section name="last">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="195" />
        <attstr name="lside surface" val="asphalt-pits" />
      </section>
    </section>
  </section>
</params>
