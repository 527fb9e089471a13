<?xml version="1.0" encoding="UTF-8"?>
<params name="dirt-1">
  <!-- Figures from TORCS 1.3.7's dirt-1, by Eric Espié and Eckhard M. Jäger. GPL-2.0-or-later.
       Its file's notice: (C) 2001 by Eric Espié
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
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
    <section name="wall">
      <attnum name="friction" val="0.05" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Dirt 1" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="dirt" />
    <attnum name="width" unit="m" val="10.0" />
    <section name="Right Side">
      <attstr name="surface" val="dirt-b" />
      <attnum name="width" val="4.0" />
    </section>
    <section name="Left Side">
      <attstr name="surface" val="dirt-b" />
      <attnum name="width" val="4.0" />
    </section>
    <section name="Track Segments">
      <section name="start lane">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attnum name="z end" unit="m" val="2" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
      </section>
      <section name="s9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="57.996521" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="12" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="z end" unit="m" val="0" />
      </section>
      <section name="s9-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s9-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t9">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s8">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="t8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="t7-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="t7-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="banking end" unit="deg" val="3" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="s7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="34.982437" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="t7-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="banking end" unit="deg" val="3" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="15" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Right Barrier">
          <attstr name="surface" val="wall" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="wall" />
        </section>
      </section>
      <section name="t7-1b">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="banking end" unit="deg" val="3" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="15" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="t6">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="banking end" unit="deg" val="3" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s5-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s5-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t5">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="5" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="t4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="banking end" unit="deg" val="4" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80" />
        <attnum name="banking end" unit="deg" val="-4" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <attnum name="grade" unit="%" val="-7" />
        <attnum name="profil end tangent" unit="%" val="-7" />
      </section>
      <section name="t3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="24" />
        <attnum name="arc" unit="deg" val="65" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="7" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attnum name="banking end" unit="deg" val="4" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
      </section>
      <section name="t2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="105" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="s1-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="banking end" unit="deg" val="5" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
      </section>
      <section name="s1-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <attnum name="z end" unit="m" val="-1.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
      </section>
      <section name="t1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="10" />
      </section>
      <section name="start lane2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil steps" val="8" />
      </section>
    </section>
  </section>
</params>
