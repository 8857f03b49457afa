about: clang refuses a macro that touches a string in another macro's body.
args: -T cs_6_0 -E main
hlsl: |
  #define SAMPLERS ", StaticSampler(s0)"
  #define RS "CBV(b1)"SAMPLERS
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}], static_samplers: [{register: 0}]}}
  clang: {id: ext_reserved_user_defined_literal}
