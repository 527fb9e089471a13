<?xml version="1.0" encoding="UTF-8"?>
<params name="c-speedway">
  <!-- Figures from TORCS 1.3.7's c-speedway, by Eric Espié. GPL-2.0-or-later.
       Its file's notice: (C) 2000 by Eric Espie
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="concrete">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.0035" />
      <attnum name="roughness" unit="mm" val="1.0" />
      <attnum name="roughness wavelength" unit="cm" val="5.0" />
    </section>
    <section name="concrete4">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.0015" />
      <attnum name="roughness" unit="mm" val="0.5" />
      <attnum name="roughness wavelength" unit="cm" val="1.0" />
    </section>
    <section name="b-concrete4-concrete-l1">
      <attnum name="friction" val="0.9" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" unit="mm" val="0.8" />
      <attnum name="roughness wavelength" unit="cm" val="5.0" />
    </section>
    <section name="b-concrete4-concrete-l1p">
      <attnum name="friction" val="0.9" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" unit="mm" val="0.8" />
      <attnum name="roughness wavelength" unit="cm" val="5.0" />
    </section>
    <section name="concrete-pits">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" unit="mm" val="0.8" />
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
    <section name="wall">
      <attnum name="friction" val="0.05" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="C-Speedway" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="30.0" />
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
        <attstr name="surface" val="concrete4" />
        <attnum name="banking start" unit="deg" val="-15" />
        <attnum name="banking end" unit="deg" val="-15" />
        <section name="Right Barrier">
          <attstr name="surface" val="wall" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="b-concrete4-concrete-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
          <attstr name="surface" val="concrete-pits" />
        </section>
      </section>
      <section name="pit exit">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="banking end" unit="deg" val="-15" />
        <section name="Left Border">
          <attstr name="surface" val="b-concrete4-concrete-l1p" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="concrete" />
          <attnum name="end width" val="8" />
        </section>
      </section>
      <section name="turn1-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="banking end" unit="deg" val="-16" />
        <attnum name="z end" val="3.88" />
        <section name="Left Border">
          <attstr name="surface" val="b-concrete4-concrete-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn1-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="120" />
      </section>
      <section name="turn1-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="banking end" unit="deg" val="-15" />
        <attnum name="z end" val="0" />
      </section>
      <section name="line2-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="300" />
        <attnum name="banking end" unit="deg" val="-15" />
        <attnum name="z end" val="0" />
      </section>
      <section name="line2-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="300" />
        <attnum name="banking end" unit="deg" val="-15" />
        <attnum name="z end" val="0" />
      </section>
      <section name="turn2-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="banking end" unit="deg" val="-16" />
        <attnum name="z end" val="3.88" />
      </section>
      <section name="turn2-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="120" />
      </section>
      <section name="turn2-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="banking end" unit="deg" val="-15" />
        <attnum name="z end" val="0" />
      </section>
      <section name="pit entry">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="banking end" unit="deg" val="-15" />
        <attnum name="z end" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="b-concrete4-concrete-l1p" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="concrete" />
          <attnum name="end width" val="15" />
        </section>
      </section>
      <section name="last seg">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <section name="Left Border">
          <attstr name="surface" val="b-concrete4-concrete-l1" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="15" />
          <attstr name="surface" val="concrete-pits" />
        </section>
      </section>
    </section>
  </section>
</params>
