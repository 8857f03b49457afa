about: Of two -I folders with the same file, the first on the command line wins.
args: -T cs_6_0 -E main -I b -I a
hlsl: |
  #include "slots.hlsli"
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
files:
  a/slots.hlsli: |
    #define RS "CBV(b1)"
  b/slots.hlsli: |
    #define RS "CBV(b2)"
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 2}]}}
