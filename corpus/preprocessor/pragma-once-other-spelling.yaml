about: DXC reads a file with pragma once again when its path is spelt another way.
args: -T cs_6_0 -E main
hlsl: |
  #include "slot.hlsli"
  #undef RS
  #define RS "CBV(b2)"
  #include "./slot.hlsli"
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
files:
  slot.hlsli: |
    #pragma once
    #undef RS
    #define RS "CBV(b1)"
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 2}]}}
