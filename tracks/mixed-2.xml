<?xml version="1.0" encoding="UTF-8"?>
<params name="mixed-2">
  <!-- Figures from TORCS 1.3.7's mixed-2, by Eric Espié. GPL-2.0-or-later.
       Its file's notice: (C) 2000 by Eric Espie
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="List">
      <section name="asphalt-lines">
        <attnum name="friction" val="1.2" />
        <attnum name="rolling resistance" val="0.001" />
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
    <attstr name="name" val="Mixed 2" />
    <attnum name="version" val="3" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="10" />
    <attstr name="surface" val="asphalt-lines" />
    <attnum name="rside width" val="4" />
    <attstr name="rside surface" val="asphalt" />
    <attstr name="rside type" val="level" />
    <attnum name="lside width" val="4" />
    <attstr name="lside surface" val="asphalt" />
    <attstr name="lside type" val="level" />
    <attnum name="profil steps length" unit="m" val="5" />
    <section name="segments">
      <section name="s1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
      </section>
      <section name="t1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="10" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
      </section>
      <section name="t2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="10" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
      </section>
      <section name="t3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="10" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <attstr name="surface" val="dirt" />
        <attstr name="rside surface" val="dirt-b" />
        <attstr name="lside surface" val="dirt-b" />
      </section>
      <section name="t4-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="10" />
        <attnum name="arc" unit="deg" val="90" />
      </section>
      <section name="t4-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="5" />
        <attnum name="z end" unit="m" val="-0.2" />
      </section>
      <section name="t4-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="90" />
      </section>
      <section name="t4-32">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="t4-4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="10" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="90" />
      </section>
      <section name="t5">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
      </section>
      <section name="s7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="5" />
      </section>
      <section name="t7">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="15" />
        <attnum name="arc" unit="deg" val="180" />
      </section>
      <section name="s8">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="-5" />
      </section>
      <section name="t8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="15" />
        <attnum name="arc" unit="deg" val="180" />
      </section>
      <section name="s9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
      </section>
      <section name="t9">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="10" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s10">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="5" />
      </section>
      <section name="t10">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="10" />
        <attnum name="arc" unit="deg" val="135" />
      </section>
      <section name="s11">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
      </section>
      <section name="t11">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="180" />
      </section>
      <section name="s12">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="5" />
      </section>
      <section name="t12-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="15" />
        <attnum name="arc" unit="deg" val="180" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
      </section>
      <section name="t12-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="15" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s13">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60" />
        <attstr name="surface" val="asphalt-lines" />
        <attstr name="rside surface" val="asphalt" />
        <attstr name="lside surface" val="asphalt" />
      </section>
      <section name="t13">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s14">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="64.181473" />
      </section>
      <section name="t14">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s15">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
      </section>
      <section name="t15">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s16">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
      </section>
      <section name="t16">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="150" />
      </section>
      <section name="s17">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
      </section>
      <section name="t17">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="150" />
      </section>
      <section name="s18">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="65.268158" />
      </section>
    </section>
  </section>
</params>
