<?xml version="1.0" encoding="UTF-8"?>
<params name="a-speedway">
  <!-- Figures from TORCS 1.3.7's a-speedway, by Eric Espié. GPL-2.0-or-later.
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
      <section name="barrier">
        <attnum name="friction" val="0.0" />
        <attnum name="roughness" val="0.03" />
        <attnum name="roughness wavelength" val="4.0" />
        <attnum name="dammage" val="10" />
      </section>
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="A-Speedway" />
    <attnum name="version" val="3" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="asphalt-lines" />
    <attnum name="width" unit="m" val="25.0" />
    <attstr name="rside surface" val="concrete" />
    <attnum name="rside width" val="3.0" />
    <attstr name="rside type" val="tangent" />
    <attstr name="lside surface" val="asphalt-pits" />
    <attnum name="lside width" val="15.0" />
    <attstr name="lside type" val="level" />
    <attnum name="profil steps length" unit="m" val="8" />
    <attstr name="pit type" val="track side" />
    <attstr name="pit entry" val="segment s1" />
    <attstr name="pit start" val="last segment" />
    <attstr name="pit end" val="start lane" />
    <attstr name="pit exit" val="segment e2" />
    <attstr name="pit side" val="left" />
    <section name="segments">
      <section name="start lane">
        <attnum name="z start" unit="m" val="0" />
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="banking start" unit="deg" val="-5" />
        <attnum name="banking end" unit="deg" val="-5" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="segment e2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attstr name="lside surface" val="asphalt" />
        <attnum name="lside end width" val="6" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="turn 1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="lside surface" val="concrete" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="segment l1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="140" />
        <attnum name="banking end" unit="deg" val="-10" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="turn 2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="opposite straight 1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="250" />
        <attnum name="banking end" unit="deg" val="-5" />
        <attnum name="z end" unit="m" val="-1.089446784" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="opposite straight 2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="250" />
        <attnum name="banking end" unit="deg" val="-10" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="turn 3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="banking end" unit="deg" val="-10" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="segment l3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="140" />
        <attnum name="banking end" unit="deg" val="-5" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="turn 4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="banking end" unit="deg" val="-5" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="segment s1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="lside end width" val="15" />
        <attstr name="lside surface" val="asphalt" />
        <attnum name="banking end" unit="deg" val="-5" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="last segment">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attstr name="lside surface" val="asphalt-pits" />
        <attnum name="banking end" unit="deg" val="-5" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
    </section>
  </section>
</params>
