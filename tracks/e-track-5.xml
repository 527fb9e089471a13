<?xml version="1.0" encoding="UTF-8"?>
<params name="e-track-5">
  <!-- Figures from TORCS 1.3.7's e-track-5, by Eric Espié. GPL-2.0-or-later.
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
      <section name="asphalt-l-left">
        <attnum name="friction" val="1.2" />
        <attnum name="rolling resistance" val="0.001" />
        <attnum name="roughness" val="0" />
        <attnum name="roughness wavelength" val="1.0" />
      </section>
      <section name="asphalt-l-right">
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
      <section name="barrier">
        <attnum name="friction" val="0.0" />
        <attnum name="roughness" val="0.03" />
        <attnum name="roughness wavelength" val="4.0" />
        <attnum name="dammage" val="10" />
      </section>
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="E-Track 5" />
    <attnum name="version" val="3" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="20" />
    <attstr name="surface" val="asphalt-lines" />
    <attnum name="rside width" val="4" />
    <attstr name="rside surface" val="grass" />
    <attstr name="rside type" val="level" />
    <attnum name="lside width" val="4" />
    <attstr name="lside surface" val="grass" />
    <attstr name="lside type" val="level" />
    <attnum name="profil steps length" unit="m" val="5" />
    <section name="segments">
      <section name="s1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="t1-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="66.25" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="-5" />
        <attnum name="z end" unit="m" val="-1" />
        <attstr name="surface" val="asphalt-l-left" />
      </section>
      <section name="t1-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="66.25" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attstr name="surface" val="asphalt-l-left" />
      </section>
      <section name="t2-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="42.5" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="10" />
        <attnum name="z end" unit="m" val="-0.5" />
        <attstr name="surface" val="asphalt-l-right" />
      </section>
      <section name="t2-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="42.5" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attstr name="surface" val="asphalt-l-right" />
      </section>
      <section name="t3-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="66.25" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="-5" />
        <attnum name="z end" unit="m" val="-1" />
        <attstr name="surface" val="asphalt-l-left" />
      </section>
      <section name="t3-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="66.25" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attstr name="surface" val="asphalt-l-left" />
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="200" />
        <attstr name="surface" val="asphalt-lines" />
      </section>
      <section name="t4-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="66.25" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="-5" />
        <attnum name="z end" unit="m" val="-1" />
        <attstr name="surface" val="asphalt-l-left" />
      </section>
      <section name="t4-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="66.25" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attstr name="surface" val="asphalt-l-left" />
      </section>
      <section name="t5-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="42.5" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="10" />
        <attnum name="z end" unit="m" val="-0.5" />
        <attstr name="surface" val="asphalt-l-right" />
      </section>
      <section name="t5-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="42.5" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attstr name="surface" val="asphalt-l-right" />
      </section>
      <section name="t6-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="66.25" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="-5" />
        <attnum name="z end" unit="m" val="-1" />
        <attstr name="surface" val="asphalt-l-left" />
      </section>
      <section name="t6-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="66.25" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attstr name="surface" val="asphalt-l-left" />
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="surface" val="asphalt-lines" />
      </section>
    </section>
  </section>
</params>
