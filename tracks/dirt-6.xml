<?xml version="1.0" encoding="UTF-8"?>
<params name="dirt-6">
  <!-- Figures from TORCS 1.3.7's dirt-6, by Eric Espié. GPL-2.0-or-later.
       Its file's notice: (C) 2000 by Eric Espie
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="List">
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
    <attstr name="name" val="Dirt 6" />
    <attnum name="version" val="3" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="dirt" />
    <attnum name="width" unit="m" val="15.0" />
    <attstr name="rside surface" val="dirt-b" />
    <attnum name="rside width" val="5.0" />
    <attstr name="rside type" val="tangent" />
    <attstr name="lside surface" val="dirt-b" />
    <attnum name="lside width" val="5.0" />
    <attstr name="lside type" val="tangent" />
    <attnum name="profil steps length" unit="m" val="7" />
    <section name="segments">
      <section name="start lane">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
      </section>
      <section name="start lane 2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="200" />
        <attnum name="grade" unit="%" val="4" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="turn 1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="135" />
      </section>
      <section name="s 1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
      </section>
      <section name="turn 2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="banking end" unit="%" val="4" />
        <attstr name="profil" val="spline" />
      </section>
      <section name="turn 3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="135" />
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="2" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="turn 4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="70" />
        <attnum name="grade" unit="%" val="0" />
      </section>
      <section name="s4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="banking end" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="turn 5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="50" />
      </section>
      <section name="s5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
      </section>
      <section name="turn 6">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="25" />
      </section>
      <section name="s6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
      </section>
      <section name="turn 7">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
      </section>
      <section name="s7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120" />
      </section>
      <section name="turn 8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="110" />
      </section>
      <section name="turn 9">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="50" />
      </section>
      <section name="turn 10">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="100" />
      </section>
      <section name="turn 11a">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="30" />
      </section>
      <section name="turn 11b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
      </section>
      <section name="turn 11c">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="90" />
      </section>
      <section name="s11">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attstr name="profil" val="spline" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="turn 12a">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
      </section>
      <section name="turn 12b">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="90" />
      </section>
      <section name="s12a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
      </section>
      <section name="s12b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="z end" unit="m" val="8" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s12c">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="z end" unit="m" val="5" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s12d">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="z end" unit="m" val="3" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s12e">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="z end" unit="m" val="5" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s12f">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
      </section>
      <section name="s12g">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
      </section>
      <section name="turn 13">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s13">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
      </section>
      <section name="turn 14">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
      </section>
      <section name="s14">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80" />
      </section>
      <section name="turn 15">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="135" />
      </section>
      <section name="s15">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
      </section>
      <section name="turn 16">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
      </section>
      <section name="s16">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="73.81329039" />
      </section>
      <section name="turn 17">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
      </section>
      <section name="s17">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="189.01632434" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="z end" unit="m" val="0" />
      </section>
    </section>
  </section>
</params>
