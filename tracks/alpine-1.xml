<?xml version="1.0" encoding="UTF-8"?>
<params name="alpine-1">
  <!-- Figures from TORCS 1.3.7's alpine-1, by Eric Espié, Christophe Guionneau and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2002 by Eric Espié
       Written by scripts/bundle_world.py. -->
  <section name="Header">
    <attstr name="name" val="Alpine 1" />
    <attnum name="version" val="4" />
  </section>
  <section name="Surfaces">
    <section name="asphalt-pits">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.05" />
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
    <section name="barrier2">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="g-grass3-l">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.2" />
    </section>
    <section name="gasphalt1">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="gasphalt4">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="barrierw1">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="gconcrete">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0.002" />
      <attnum name="roughness wavelength" val="0.08" />
    </section>
  </section>
  <section name="Starting Grid">
    <attnum name="rows" val="2" />
    <attstr name="pole position side" val="left" />
    <attnum name="distance to start" unit="m" val="4.0" />
    <attnum name="distance between columns" unit="m" val="15.0" />
    <attnum name="offset within a column" unit="m" val="7.0" />
    <attnum name="initial height" unit="m" val="0.2" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="gasphalt4" />
    <attnum name="width" unit="m" val="12.0" />
    <attnum name="profil steps length" unit="m" val="6" />
    <section name="Right Border">
      <attnum name="width" val="1.0" />
      <attstr name="surface" val="g-grass3-l" />
    </section>
    <section name="Left Border">
      <attstr name="surface" val="g-grass3-l" />
      <attnum name="width" val="1.0" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="pit-entry" />
      <attstr name="start" val="arrival" />
      <attstr name="end" val="start lane 2" />
      <attstr name="exit" val="pit-exit" />
    </section>
    <section name="Track Segments">
      <section name="start lane">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-pits" />
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="gconcrete" />
        </section>
      </section>
      <section name="start lane 2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-pits" />
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="gconcrete" />
        </section>
      </section>
      <section name="pit-exit">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120" />
        <section name="Right Side">
          <attnum name="start width" val="15" />
          <attnum name="end width" val="0" />
          <attstr name="surface" val="gasphalt4" />
        </section>
      </section>
      <section name="s1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="86.488892" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-l" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="g-grass3-l" />
          <attnum name="width" val="1.0" />
        </section>
      </section>
      <section name="t1-1">
        <attstr name="type" val="rgt" />
        <attstr name="surface" val="gasphalt1" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="t1-12">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="end radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="70" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="t1-13">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="3" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t2-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="35" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
      </section>
      <section name="t2-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="t3-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="35" />
        <attnum name="grade" unit="%" val="2" />
        <attnum name="profil end tangent" unit="%" val="2" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t3-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="500" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil end tangent" unit="%" val="4" />
      </section>
      <section name="t3-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="4" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="t3-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="t3-5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="140" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t4-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="600" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
      </section>
      <section name="t5-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="end radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t6-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="end radius" unit="m" val="800" />
        <attnum name="arc" unit="deg" val="35" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="7" />
      </section>
      <section name="t6-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="grade" unit="%" val="7" />
        <attnum name="profil end tangent" unit="%" val="7" />
      </section>
      <section name="t7-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="grade" unit="%" val="7" />
        <attnum name="profil end tangent" unit="%" val="8" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="t7-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="grade" unit="%" val="8" />
        <attnum name="profil end tangent" unit="%" val="9" />
      </section>
      <section name="t7-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="end radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="grade" unit="%" val="9" />
        <attnum name="profil end tangent" unit="%" val="8" />
      </section>
      <section name="t8-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="8" />
        <attnum name="profil end tangent" unit="%" val="9" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t9-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="end radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="grade" unit="%" val="9" />
        <attnum name="profil end tangent" unit="%" val="9" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t10-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="end radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="grade" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="8" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="10" />
      </section>
      <section name="t11-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="10" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t11-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="120" />
        <attnum name="grade" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="10" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t11-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="end radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="grade" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="10" />
      </section>
      <section name="t11-4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="9" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t12-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="grade" unit="%" val="9" />
        <attnum name="profil end tangent" unit="%" val="9" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t12-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="9" />
        <attnum name="profil end tangent" unit="%" val="8" />
      </section>
      <section name="t13-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="75" />
        <attnum name="grade" unit="%" val="8" />
        <attnum name="profil end tangent" unit="%" val="7" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t14-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="grade" unit="%" val="7" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t14-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="20" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="5" />
      </section>
      <section name="t14-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="3" />
      </section>
      <section name="s4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t15-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
      </section>
      <section name="t15-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t16-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="end radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t17-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="end radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="65" />
        <attnum name="grade" unit="%" val="-6" />
        <attnum name="profil end tangent" unit="%" val="-6" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t17-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="35" />
        <attnum name="grade" unit="%" val="-8" />
        <attnum name="profil end tangent" unit="%" val="-10" />
      </section>
      <section name="s5">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="grade" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="-10" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t18-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="-10" />
      </section>
      <section name="t18-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="grade" unit="%" val="-12" />
        <attnum name="profil end tangent" unit="%" val="-14" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="t19-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="-14" />
        <attnum name="profil end tangent" unit="%" val="-16" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t19-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="500" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="grade" unit="%" val="-16" />
        <attnum name="profil end tangent" unit="%" val="-16" />
      </section>
      <section name="t19-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="grade" unit="%" val="-14" />
        <attnum name="profil end tangent" unit="%" val="-14" />
      </section>
      <section name="t19-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="-12" />
        <attnum name="profil end tangent" unit="%" val="-12" />
      </section>
      <section name="t20-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="-10" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t20-12">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="grade" unit="%" val="-8" />
        <attnum name="profil end tangent" unit="%" val="-8" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t20-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="grade" unit="%" val="-6" />
        <attnum name="profil end tangent" unit="%" val="-6" />
      </section>
      <section name="t21-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="70" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="t22-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="t22-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t23-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="55" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="Bridge">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="354.336609" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attstr name="surface" val="gasphalt4" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="t24-1">
        <attstr name="type" val="rgt" />
        <attstr name="surface" val="gasphalt1" />
        <attnum name="radius" unit="m" val="250" />
        <attnum name="end radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="-1" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t24-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t25-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t26-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="end radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="s7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t27-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="end radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t28-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t29-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="400" />
        <attnum name="end radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t29-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t29-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="t29-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="t29-5">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="profil end tangent" unit="%" val="-4" />
      </section>
      <section name="t30-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="t31-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="900" />
        <attnum name="end radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier2" />
        </section>
      </section>
      <section name="t31-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="end radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="t32-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="350" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="t32-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="t33-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="700" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="t33-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="end radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="t33-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
      </section>
      <section name="t33-4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="end radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="profil end tangent" unit="%" val="-2" />
      </section>
      <section name="t33-5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="grade" unit="%" val="-1" />
        <attnum name="profil end tangent" unit="%" val="0" />
      </section>
      <section name="s8">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="z end" unit="m" val="0" />
        <attstr name="surface" val="gasphalt4" />
      </section>
      <section name="pit-entry">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="0" />
        <section name="Right Side">
          <attnum name="start width" val="0" />
          <attnum name="end width" val="15" />
          <attstr name="surface" val="gasphalt1" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="gconcrete" />
        </section>
      </section>
      <section name="arrival">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="90" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-pits" />
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
        </section>
      </section>
    </section>
  </section>
</params>
