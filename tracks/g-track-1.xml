<?xml version="1.0" encoding="UTF-8"?>
<params name="g-track-1">
  <!-- Figures from TORCS 1.3.7's g-track-1, by Christophe Guionneau and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2000-2005 C. Guionneau, Bernhard Wymann
       Written by scripts/bundle_world.py. -->
  <section name="Header">
    <attstr name="name" val="CG Speedway number 1" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" val="15.0" />
    <attstr name="surface" val="asphalt-g1" />
    <attnum name="profil steps length" unit="m" val="15" />
    <section name="Left Side">
      <attnum name="width" unit="m" val="6.0" />
      <attstr name="surface" val="asphalt-g1-left" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Right Side">
      <attnum name="width" unit="m" val="6.0" />
      <attstr name="surface" val="asphalt-g1-right" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="wall-g1-2" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="wall-g1-2" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="segment line5" />
      <attstr name="start" val="segment line6b" />
      <attstr name="end" val="segment line6c" />
      <attstr name="exit" val="segment line5b" />
    </section>
    <section name="Track Segments">
      <section name="start lane 1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="15" />
        <attstr name="surface" val="asphalt-g1-patch-end" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-g1-right-start" />
        </section>
      </section>
      <section name="start lane 2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="134.9929" />
        <attstr name="surface" val="asphalt-g1" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-g1-right" />
        </section>
      </section>
      <section name="segment line1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="187.715" />
        <attnum name="z end" unit="m" val="1.0" />
        <attnum name="banking end" unit="deg" val="-10" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="18" />
      </section>
      <section name="segment line1 b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="15" />
        <attnum name="z end" unit="m" val="1.0" />
        <attnum name="banking end" unit="deg" val="-10" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="2" />
        <attstr name="surface" val="asphalt-g1-patch-start" />
      </section>
      <section name="turn 1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="z end" unit="m" val="1.5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
        <attnum name="banking end" unit="deg" val="-10" />
        <attstr name="surface" val="asphalt-g1-patch" />
        <section name="Right Barrier">
          <attstr name="surface" val="wall-g1-1" />
        </section>
      </section>
      <section name="segment line1b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attnum name="z end" unit="m" val="1.5" />
        <attnum name="banking end" unit="deg" val="-10" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="4" />
      </section>
      <section name="turn 1b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="z end" unit="m" val="1.5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="25" />
        <attnum name="banking end" unit="deg" val="0" />
      </section>
      <section name="segment line2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="2" />
        <attstr name="surface" val="asphalt-g1-patch-end" />
        <section name="Right Barrier">
          <attstr name="surface" val="wall-g1-2" />
        </section>
      </section>
      <section name="turn 3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="banking end" unit="deg" val="3" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="30" />
        <attstr name="surface" val="asphalt-g1" />
        <section name="Left Barrier">
          <attstr name="surface" val="wall-g1-1" />
        </section>
      </section>
      <section name="segment line3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="25" />
        <attnum name="z end" unit="m" val="1.5" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <section name="Left Barrier">
          <attstr name="surface" val="wall-g1-2" />
        </section>
      </section>
      <section name="turn 3b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="banking end" unit="deg" val="3" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="20" />
        <section name="Right Barrier">
          <attstr name="surface" val="wall-g1-1" />
        </section>
      </section>
      <section name="segment line4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="z end" unit="m" val="2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
      </section>
      <section name="turn 4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="125.676055" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="25" />
        <section name="Right Side">
          <attnum name="end width" val="15.0" />
        </section>
      </section>
      <section name="turn 4 b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="14.323944" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="3" />
        <section name="Right Side">
          <attnum name="end width" val="15.0" />
          <attstr name="surface" val="asphalt-g1-right-end" />
        </section>
      </section>
      <section name="segment line5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="z end" unit="m" val="1.5" />
        <attnum name="banking end" unit="deg" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <attstr name="surface" val="asphalt-g1-pitentry" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-g1-pitentry-side" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall-g1-2" />
        </section>
      </section>
      <section name="turn 4b">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="z end" unit="m" val="1.0" />
        <attnum name="banking end" unit="deg" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
      </section>
      <section name="segment line6a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="58.8" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
      </section>
      <section name="segment line6b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="z end" unit="m" val="8.0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="20" />
        <attstr name="surface" val="asphalt-g1" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-g1-pit" />
        </section>
      </section>
      <section name="segment line6c">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="profil steps" val="20" />
      </section>
      <section name="segment line6c-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="profil steps" val="10" />
        <attstr name="surface" val="asphalt-g1-pitentry" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-g1-pitentry-side" />
        </section>
      </section>
      <section name="turn 2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="4" />
      </section>
      <section name="segment line5a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="105" />
        <attnum name="banking end" unit="deg" val="-10" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="17" />
      </section>
      <section name="segment line5b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="15" />
        <attnum name="banking end" unit="deg" val="-10" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="2" />
        <attstr name="surface" val="asphalt-g1-patch-start" />
      </section>
      <section name="turn 2b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70.01211" />
        <attnum name="arc" unit="deg" val="150" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="35" />
        <attstr name="surface" val="asphalt-g1-patch" />
        <section name="Right Side">
          <attnum name="start width" val="15.0" />
          <attnum name="end width" val="6.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall-g1-1" />
        </section>
      </section>
    </section>
  </section>
  <section name="Surfaces">
    <section name="grass">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="asphalt-g1">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-g1-left">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="asphalt-g1-right-start">
      <attnum name="friction" val="0.7" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="asphalt-g1-right-end">
      <attnum name="friction" val="0.7" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="asphalt-g1-right">
      <attnum name="friction" val="0.7" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="asphalt-g1-pitentry">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-g1-pitentry-side">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-g1-pit">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-g1-patch-start">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.007" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-g1-patch">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.007" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-g1-patch-end">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.007" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="wall-g1-1">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="wall-g1-2">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
  </section>
</params>
