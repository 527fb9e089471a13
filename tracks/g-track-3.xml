<?xml version="1.0" encoding="UTF-8"?>
<params name="g-track-3">
  <!-- Figures from TORCS 1.3.7's g-track-3, by Eric Espié, Christophe Guionneau and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2000 C.guionneau
       Written by scripts/bundle_world.py. -->
  <section name="Header">
    <attstr name="name" val="CG track 3" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="gasphalt5" />
    <attnum name="width" unit="m" val="10.0" />
    <attnum name="profil steps length" unit="m" val="10" />
    <section name="Right Border">
      <attnum name="width" val="2.0" />
      <attstr name="surface" val="g-sand-r" />
      <attstr name="style" val="plan" />
    </section>
    <section name="Right Side">
      <attstr name="surface" val="as-pits" />
      <attnum name="width" val="15.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Left Border">
      <attnum name="width" val="2.0" />
      <attstr name="surface" val="g-sand-r" />
      <attstr name="style" val="plan" />
    </section>
    <section name="Left Side">
      <attstr name="surface" val="gsand" />
      <attnum name="width" val="2.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="segment line 6b" />
      <attstr name="start" val="last segment" />
      <attstr name="end" val="start lane" />
      <attstr name="exit" val="s3" />
    </section>
    <section name="Track Segments">
      <section name="start lane">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attnum name="z end" unit="m" val="+0" />
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierg2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="pub1" />
        </section>
      </section>
      <section name="turn 0">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="z end" unit="m" val="+0" />
        <attnum name="profil steps" val="5" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Right Side">
          <attstr name="surface" val="gasphalt5" />
          <attnum name="end width" val="8" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gsand" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="gconcrete" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierg2" />
        </section>
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="70" />
        <attnum name="z end" unit="m" val="+1" />
        <section name="Right Side">
          <attstr name="surface" val="gasphalt5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="gconcrete" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="80" />
        <attnum name="z end" unit="m" val="2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="8" />
        <section name="Left Side">
          <attstr name="surface" val="gsand" />
          <attnum name="end width" val="8" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gsand" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="40" />
        <attnum name="arc" unit="deg" val="110" />
        <attnum name="z end" unit="m" val="+2" />
        <attnum name="profil steps" val="10" />
        <attnum name="banking end" unit="deg" val="-8" />
        <section name="Right Side">
          <attstr name="surface" val="gsand" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gsand" />
          <attnum name="end width" val="6" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg2" />
        </section>
      </section>
      <section name="segment line 3">
        <attstr name="surface" val="gasphalt3" />
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attnum name="z end" unit="m" val="+2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="4" />
        <section name="Left Side">
          <attstr name="surface" val="gsand" />
          <attnum name="width" val="6" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gsand" />
          <attnum name="width" val="10" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="gtire-wall" />
        </section>
      </section>
      <section name="turn 3">
        <attstr name="surface" val="gasphalt3" />
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="z end" unit="m" val="+12" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="12" />
        <section name="Right Side">
          <attstr name="surface" val="gsand" />
          <attnum name="width" val="10" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
      </section>
      <section name="turn 3b">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="z end" unit="m" val="+13" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="10" />
        <section name="Left Side">
          <attnum name="width" val="3" />
          <attnum name="end width" val="1" />
          <attstr name="surface" val="gsand" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gsand" />
          <attnum name="end width" val="0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 4">
        <attstr name="surface" val="gasphalt2" />
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="143.1376" />
        <attnum name="z end" unit="m" val="+14" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="8" />
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="0" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierg2" />
        </section>
      </section>
      <section name="turn 4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="z end" unit="m" val="+15" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
      </section>
      <section name="segment line 5b">
        <attstr name="surface" val="gasphalt4" />
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="38" />
        <attnum name="z end" unit="m" val="16" />
        <attnum name="banking end" unit="deg" val="+2" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="8" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
      </section>
      <section name="segment line 5bb">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attnum name="z end" unit="m" val="+15" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="6" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="1" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
      </section>
      <section name="segment line 5c">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20" />
        <attnum name="z end" unit="m" val="+15" />
        <attnum name="banking end" unit="deg" val="+2" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg3" />
        </section>
      </section>
      <section name="turn 4x">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="140" />
        <attnum name="z end" unit="m" val="+17" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="16" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="12" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="3" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg3" />
        </section>
      </section>
      <section name="segment line 6a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60" />
        <attnum name="z end" unit="m" val="+20" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg3" />
        </section>
      </section>
      <section name="segment line 6ab">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="z end" unit="m" val="+20" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg3" />
        </section>
      </section>
      <section name="turn 5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="250" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="banking end" unit="deg" val="-9" />
        <attnum name="profil steps" val="12" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="7" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg3" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierg4" />
        </section>
      </section>
      <section name="turn 5b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="250" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="-4" />
        <attnum name="banking end" unit="deg" val="-9" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="12" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg3" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierg4" />
        </section>
      </section>
      <section name="turn 6">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="z end" unit="m" val="20" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="12" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="14" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg2" />
        </section>
      </section>
      <section name="turn 7">
        <attstr name="type" val="lft" />
        <attstr name="surface" val="gasphalt2" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="z end" unit="m" val="16" />
        <attnum name="banking end" unit="deg" val="3" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
      </section>
      <section name="turn 7a">
        <attstr name="type" val="lft" />
        <attstr name="surface" val="gasphalt2" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="z end" unit="m" val="16" />
        <attnum name="banking end" unit="deg" val="3" />
        <attnum name="profil steps" val="9" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="8" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="4" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
      </section>
      <section name="turn 7b">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="70" />
        <attnum name="z end" unit="m" val="14" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="12" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="8" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="width" val="8" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
      </section>
      <section name="segment line 512a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="z end" unit="m" val="13" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="width" val="12" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="width" val="8" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-grass" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
      </section>
      <section name="turn 7c">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="z end" unit="m" val="12" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="15" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="14" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="width" val="8" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 7d">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="z end" unit="m" val="11" />
        <attnum name="banking end" unit="deg" val="+4" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="width" val="10" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 51a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30" />
        <attnum name="z end" unit="m" val="10" />
        <attnum name="banking end" unit="deg" val="0" />
        <attstr name="surface" val="gasphaltrug" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="width" val="0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="width" val="0" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 51a2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attnum name="z end" unit="m" val="10" />
        <attstr name="surface" val="gasphaltrug" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="9" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="width" val="0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="width" val="0" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierw1" />
        </section>
      </section>
      <section name="segment line 51b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attnum name="z end" unit="m" val="10" />
        <attstr name="surface" val="gasphaltrug" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="width" val="0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="width" val="0" />
          <attstr name="surface" val="gconcrete" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 51c">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="40" />
        <attnum name="z end" unit="m" val="7" />
        <attstr name="surface" val="gasphaltrug" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="width" val="0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="width" val="0" />
          <attstr name="surface" val="gconcrete" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="z end" unit="m" val="5" />
        <attstr name="surface" val="gasphalt2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="12" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="width" val="12" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="6" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg2" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierg2" />
        </section>
      </section>
      <section name="turn 9">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="z end" unit="m" val="4" />
        <attnum name="banking end" unit="deg" val="+4" />
        <attnum name="profil steps" val="7" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="6" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
      </section>
      <section name="turn 10-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="z end" unit="m" val="2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="0" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="6" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 5-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="27.90" />
        <attnum name="z end" unit="m" val="2" />
        <attnum name="banking end" unit="deg" val="-3" />
        <attnum name="profil steps" val="5" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="width" val="6" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 10-1">
        <attstr name="surface" val="gasphalt2" />
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="z end" unit="m" val="2" />
        <attnum name="banking end" unit="deg" val="-8" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="14" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 10-1-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="z end" unit="m" val="2" />
        <attnum name="banking end" unit="deg" val="-8" />
        <attnum name="profil steps" val="3" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="20" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 10-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="z end" unit="m" val="2" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass2" />
          <attnum name="end width" val="20" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 6b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.667" />
        <attnum name="z start" unit="m" val="2" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg1" />
        </section>
      </section>
      <section name="segment line 6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="gasphalt5" />
          <attnum name="width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg1" />
        </section>
      </section>
      <section name="last segment">
        <attstr name="type" val="str" />
        <attstr name="surface" val="gasphalt5" />
        <attnum name="lg" unit="m" val="260.09" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="15" />
        <section name="Right Side">
          <attstr name="surface" val="as-pits" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gsand" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="2.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="pub1" />
        </section>
      </section>
    </section>
  </section>
  <section name="Surfaces">
    <section name="gasphalt2">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="gasphaltrug">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="0.7" />
    </section>
    <section name="gasphalt3">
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
    <section name="gasphalt5">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="gsand">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.03" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="g-sand-r">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.03" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="ggrass2">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="gtire-wall">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
    <section name="g-grass3-r">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.2" />
    </section>
    <section name="g-conc-r">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.005" />
      <attnum name="roughness wavelength" val="0.2" />
    </section>
    <section name="gconcrete">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0.002" />
      <attnum name="roughness wavelength" val="0.08" />
    </section>
    <section name="as-pits">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="g-asphalt-r">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="barrierg1">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="pub1">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="barrierw1">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="barrierg2">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="barrierg3">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="barrierg4">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="gcurb-5cm-grass">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.00" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
  </section>
</params>
