about: A static sampler has a visibility of its own.
source: StaticSampler(s0, visibility=SHADER_VISIBILITY_PIXEL)
expect:
  dxc: {fields: {static_samplers: [{visibility: SHADER_VISIBILITY_PIXEL}]}}
  clang: {fields: {static_samplers: [{visibility: SHADER_VISIBILITY_PIXEL}]}}
