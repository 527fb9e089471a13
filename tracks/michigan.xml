<?xml version="1.0" encoding="UTF-8"?>
<params name="michigan">
  <!-- Figures from TORCS 1.3.7's michigan, by Eric Espié and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2000-2006 by Eric Espie, Bernhard Wymann
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="grass">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="asphalt-bw-m1">
      <attnum name="friction" val="1.05" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.005" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-bw-m1-pitentry">
      <attnum name="friction" val="1.05" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.005" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-bw-m1-pitentry-leftside">
      <attnum name="friction" val="0.95" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.006" />
      <attnum name="roughness wavelength" val="0.7" />
    </section>
    <section name="asphalt-bw-m1-pit">
      <attnum name="friction" val="0.95" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.006" />
      <attnum name="roughness wavelength" val="0.7" />
    </section>
    <section name="wall-m1">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="wall-m1-2">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="border-sand-m1">
      <attnum name="friction" val="0.7" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.02" />
      <attnum name="roughness wavelength" val="0.15" />
    </section>
    <section name="grass-m1-2">
      <attnum name="friction" val="0.55" />
      <attnum name="rolling resistance" val="0.008" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="wall-torcs-left-m1">
      <attnum name="friction" val="0.05" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Michigan Speedway" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="asphalt-bw-m1" />
    <attnum name="width" unit="m" val="18.0" />
    <attnum name="profil steps length" unit="m" val="15" />
    <section name="Right Side">
      <attstr name="surface" val="grass-m1-2" />
      <attnum name="width" val="0.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Left Border">
      <attstr name="surface" val="border-sand-m1" />
      <attstr name="style" val="plan" />
      <attnum name="width" val="3.0" />
    </section>
    <section name="Left Side">
      <attstr name="surface" val="grass-m1-2" />
      <attstr name="banking type" val="level" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="wall-m1-2" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="wall-m1-2" />
    </section>
    <section name="Pits">
      <attstr name="side" val="left" />
      <attstr name="entry" val="400" />
      <attstr name="start" val="500" />
      <attstr name="end" val="500" />
      <attstr name="exit" val="600" />
    </section>
    <section name="Track Segments">
      <section name="0">
        <attnum name="profil steps length" unit="m" val="10" />
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="ft" val="1970" />
        <attnum name="arc" unit="deg" val="34" />
        <attnum name="z start left" unit="ft" val="0" />
        <attnum name="z start right" unit="ft" val="5" />
        <attnum name="z end left" unit="ft" val="0" />
        <attnum name="z end right" unit="ft" val="5" />
        <section name="Left Border">
          <attstr name="surface" val="border-sand-m1" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="3.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-m1-2" />
          <attnum name="start width" val="12.0" />
        </section>
      </section>
      <section name="100">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="ft" val="1755.8" />
        <attnum name="arc" unit="deg" val="18" />
        <attnum name="z end left" unit="ft" val="0" />
        <attnum name="z end right" unit="ft" val="8" />
        <attstr name="profil" val="spline" />
      </section>
      <section name="200">
        <attnum name="profil steps length" unit="m" val="5" />
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="ft" val="393" />
        <attnum name="arc" unit="deg" val="128" />
        <attnum name="z end left" unit="ft" val="0" />
        <attnum name="z end right" unit="ft" val="8" />
        <section name="Right Barrier">
          <attstr name="surface" val="wall-m1" />
        </section>
      </section>
      <section name="400">
        <attnum name="profil steps length" unit="m" val="15" />
        <attstr name="surface" val="asphalt-bw-m1-pitentry" />
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="193.832878" />
        <attnum name="z end left" unit="ft" val="0" />
        <attnum name="z end right" unit="ft" val="0" />
        <attstr name="profil" val="spline" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-bw-m1-pitentry-leftside" />
          <attnum name="start width" val="14.5" />
          <attnum name="end width" val="14.5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="asphalt-bw-m1-pitentry-leftside" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="0.5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall-m1-2" />
        </section>
      </section>
      <section name="450">
        <attstr name="surface" val="asphalt-bw-m1" />
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-bw-m1-pitentry-leftside" />
          <attnum name="start width" val="14.5" />
          <attnum name="end width" val="14.5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="wall-torcs-left-m1" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="500">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="240" />
        <attnum name="z end left" unit="ft" val="0" />
        <attnum name="z end right" unit="ft" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-bw-m1-pit" />
          <attnum name="start width" val="14.5" />
          <attnum name="end width" val="14.5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="wall-torcs-left-m1" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="550">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-bw-m1-pitentry-leftside" />
          <attnum name="start width" val="14.5" />
          <attnum name="end width" val="14.5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="wall-torcs-left-m1" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
      <section name="600">
        <attstr name="surface" val="asphalt-bw-m1-pitentry" />
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="193.84" />
        <attnum name="z end left" unit="ft" val="0" />
        <attnum name="z end right" unit="ft" val="8" />
        <attstr name="profil" val="spline" />
        <section name="Left Border">
          <attstr name="surface" val="asphalt-bw-m1-pitentry-leftside" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="0.5" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphalt-bw-m1-pitentry-leftside" />
          <attnum name="start width" val="14.5" />
          <attnum name="end width" val="14.5" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall-m1" />
        </section>
      </section>
      <section name="700">
        <attstr name="surface" val="asphalt-bw-m1" />
        <attnum name="profil steps length" unit="m" val="5" />
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="ft" val="393" />
        <attnum name="arc" unit="deg" val="128" />
        <attnum name="z end left" unit="ft" val="0" />
        <attnum name="z end right" unit="ft" val="8" />
        <section name="Left Border">
          <attstr name="surface" val="border-sand-m1" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="3.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-m1-2" />
          <attnum name="start width" val="12.0" />
        </section>
      </section>
      <section name="800">
        <attnum name="profil steps length" unit="m" val="10" />
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="ft" val="1755.8" />
        <attnum name="arc" unit="deg" val="18" />
        <attnum name="z end left" unit="ft" val="0" />
        <attnum name="z end right" unit="ft" val="5" />
        <attstr name="profil" val="spline" />
        <section name="Right Barrier">
          <attstr name="surface" val="wall-m1-2" />
        </section>
      </section>
      <section name="900">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="ft" val="1970.055" />
        <attnum name="arc" unit="deg" val="34" />
        <attnum name="z end left" unit="ft" val="0" />
        <attnum name="z end right" unit="ft" val="5" />
      </section>
    </section>
  </section>
</params>
