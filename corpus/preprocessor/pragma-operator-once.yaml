about: The _Pragma operator can mark a file to be included only once.
args: -T cs_6_0 -E main
hlsl: |
  #include "slot.hlsli"
  #undef RS
  #define RS "CBV(b2)"
  #include "slot.hlsli"
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
files:
  slot.hlsli: |
    _Pragma("once")
    #undef RS
    #define RS "CBV(b1)"
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 2}]}}
