about: Two stages may each bind the same register.
source: SRV(t0, visibility=SHADER_VISIBILITY_PIXEL), SRV(t0, visibility=SHADER_VISIBILITY_VERTEX)
expect:
  dxc: accepted
  clang: accepted
