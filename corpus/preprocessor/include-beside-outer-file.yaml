about: DXC looks beside every file that led to an include before the -I folders, and clang beside only the last.
args: -T cs_6_0 -E main -I inc
hlsl: |
  #include "lib/common.hlsli"
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
files:
  lib/common.hlsli: |
    #include "slots.hlsli"
  slots.hlsli: |
    #define RS "CBV(b1)"
  inc/slots.hlsli: |
    #define RS "CBV(b2)"
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 2}]}}
