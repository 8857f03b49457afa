about: A macro may hold the whole attribute, with a continuation inside its literal.
args: -T cs_6_0 -E main
hlsl: |
  #define SIGNATURE [RootSignature("CBV(b1),\
    CBV(b2)")]
  SIGNATURE
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}, {register: 2}]}}
  clang: {fields: {parameters: [{register: 1}, {register: 2}]}}
