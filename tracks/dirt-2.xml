<?xml version="1.0" encoding="UTF-8"?>
<params name="dirt-2">
  <!-- Figures from TORCS 1.3.7's dirt-2, by Eric Espié and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2000, 2012 by Eric Espie, Bernhard Wymann
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="grass">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="dirt-d2">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.03" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="dirt-lines-left-d2">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.03" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="dirt-side-d2">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.1" />
      <attnum name="roughness" val="0.04" />
      <attnum name="roughness wavelength" val="8.0" />
    </section>
    <section name="dirt-side-pit-d2">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.03" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="dirt-side-2-d2">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.03" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="curb-d2">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.005" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="curb-tight-d2">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.005" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="wall-d2">
      <attnum name="friction" val="0.05" />
    </section>
    <section name="barrier-d2">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="straw-wall-d2">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.01" />
      <attnum name="dammage" val="10.0" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Dirt 2" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="10" />
    <attstr name="surface" val="dirt-d2" />
    <section name="Right Side">
      <attstr name="surface" val="dirt-side-d2" />
      <attnum name="width" val="4.0" />
      <attstr name="banking type" val="level" />
    </section>
    <section name="Left Side">
      <attstr name="surface" val="dirt-side-d2" />
      <attnum name="width" val="4.0" />
      <attstr name="banking type" val="level" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="barrier-d2" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="barrier-d2" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="s8" />
      <attstr name="start" val="s9" />
      <attstr name="end" val="s9-1" />
      <attstr name="exit" val="s11-0" />
    </section>
    <section name="Track Segments">
      <section name="t10">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="43" />
        <attnum name="arc" unit="deg" val="134.999853" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="25" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="surface" val="dirt-lines-left-d2" />
        <section name="Right Side">
          <attstr name="surface" val="dirt-side-2-d2" />
          <attnum name="start width" val="15.0" />
          <attnum name="end width" val="8.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="3.0" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="curb-d2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="straw-wall-d2" />
        </section>
      </section>
      <section name="s11-0">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40.00069" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="14" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="1" />
        <section name="Right Side">
          <attstr name="surface" val="dirt-side-2-d2" />
          <attnum name="end width" val="4.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="s11-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <attstr name="surface" val="dirt-d2" />
        <section name="Right Side">
          <attstr name="surface" val="dirt-side-d2" />
          <attnum name="end width" val="4.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-d2" />
        </section>
      </section>
      <section name="s11-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="5" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s11-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="3" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s11-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="4" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s11-5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s11-6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s11-7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="15" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s11-8">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="15" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s11-9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s11-10">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="29.999266" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <attnum name="banking end" unit="deg" val="0" />
      </section>
      <section name="t11">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="23" />
        <attnum name="arc" unit="deg" val="135" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="18" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="curb-d2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="3.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="straw-wall-d2" />
        </section>
      </section>
      <section name="s12-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20.00084" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="4" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="4.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-d2" />
        </section>
      </section>
      <section name="s12-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="13" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s12-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="31.744466" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="-8" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="t1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="10" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="profil steps" val="6" />
        <section name="Left Border">
          <attstr name="surface" val="curb-tight-d2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="3.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="straw-wall-d2" />
        </section>
      </section>
      <section name="t1-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="10" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps" val="10" />
        <section name="Left Border">
          <attstr name="surface" val="curb-tight-d2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="3.0" />
        </section>
      </section>
      <section name="s2-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="17.215" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="-1" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="4.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-d2" />
        </section>
      </section>
      <section name="s2-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="s2-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="10" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="t2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps" val="10" />
        <section name="Right Border">
          <attstr name="surface" val="curb-tight-d2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="3.0" />
        </section>
      </section>
      <section name="s3-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="1.5" />
        <attnum name="profil end tangent" unit="%" val="10" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="s3-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="3" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s3-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s3-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="5" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s3-5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="3" />
        <attnum name="profil end tangent" unit="%" val="-10" />
      </section>
      <section name="s3-6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="8" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="t3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="10" />
        <attnum name="arc" unit="deg" val="180" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="20" />
        <attnum name="banking end" unit="deg" val="10" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Border">
          <attstr name="surface" val="curb-tight-d2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="3.0" />
        </section>
      </section>
      <section name="s4-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="s4-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="s4-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="z end" unit="m" val="0.5" />
      </section>
      <section name="s4-4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="s4-5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="z end" unit="m" val="0.5" />
      </section>
      <section name="s4-6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="s4-7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="z end" unit="m" val="0.5" />
      </section>
      <section name="s4-8">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="s4-9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="z end" unit="m" val="0.5" />
      </section>
      <section name="s4-10">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="s4-11">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="z end" unit="m" val="0.5" />
      </section>
      <section name="s4-12">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="s4-13">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="z end" unit="m" val="0.5" />
      </section>
      <section name="s4-14">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="banking end" unit="deg" val="-10" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="90" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="curb-d2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="3.0" />
        </section>
      </section>
      <section name="s5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="12" />
        <attnum name="banking end" unit="deg" val="-8" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="t5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="10" />
        <attnum name="arc" unit="deg" val="180" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="20" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="curb-tight-d2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="3.0" />
        </section>
      </section>
      <section name="s6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
        <attnum name="banking end" unit="deg" val="8" />
        <attnum name="z end" unit="m" val="2" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="t6">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="10" />
        <attnum name="arc" unit="deg" val="180" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="20" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="2" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Border">
          <attstr name="surface" val="curb-tight-d2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="3.0" />
        </section>
      </section>
      <section name="s7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
        <attnum name="banking end" unit="deg" val="4" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="t7-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="45" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="8" />
      </section>
      <section name="t7-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="45" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="20" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="3" />
      </section>
      <section name="t7-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="45" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="12" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="2" />
      </section>
      <section name="t7-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="25" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="12" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="-2" />
      </section>
      <section name="t8-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="80" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="9" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="-5" />
        <section name="Left Border">
          <attstr name="surface" val="curb-d2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="3.0" />
        </section>
      </section>
      <section name="t8-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="80" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="9" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="curb-d2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="3.0" />
        </section>
      </section>
      <section name="s8-0">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps length" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="4.0" />
        </section>
      </section>
      <section name="s8">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="70" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps length" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attstr name="surface" val="dirt-lines-left-d2" />
        <section name="Right Side">
          <attstr name="surface" val="dirt-side-2-d2" />
          <attnum name="end width" val="15.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="straw-wall-d2" />
        </section>
      </section>
      <section name="t9">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="135" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="25" />
        <attnum name="z end" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Left Border">
          <attstr name="surface" val="curb-d2" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="3.0" />
        </section>
      </section>
      <section name="s9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0.5" />
        <attnum name="z start" unit="m" val="1" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attstr name="surface" val="dirt-d2" />
        <section name="Right Side">
          <attstr name="surface" val="dirt-side-pit-d2" />
          <attnum name="start width" val="14.5" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="wall-d2" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="4.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-d2" />
        </section>
      </section>
      <section name="s9-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="z start" unit="m" val="0.5" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Side">
          <attstr name="surface" val="dirt-side-pit-d2" />
          <attnum name="start width" val="14.5" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="wall-d2" />
          <attstr name="style" val="wall" />
          <attnum name="width" val="0.5" />
          <attnum name="height" val="1.0" />
        </section>
      </section>
    </section>
  </section>
</params>
