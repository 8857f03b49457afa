about: A conditional gives each compiler its own spelling of the mirror-once mode, with one meaning.
args: -T cs_6_0 -E main
hlsl: |
  #ifdef __hlsl_dx_compiler
  #define MIRROR_ONCE "TEXTURE_ADDRESS_MIRROR_ONCE"
  #else
  #define MIRROR_ONCE "TEXTURE_ADDRESS_MIRRORONCE"
  #endif
  [RootSignature("StaticSampler(s0, addressU=" MIRROR_ONCE ")")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_MIRROR_ONCE}]}}
  clang: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_MIRROR_ONCE}]}}
