about: A _Pragma operator between the literals of a signature leaves no tokens.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)," _Pragma("unknown") "CBV(b2)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}, {register: 2}]}}
  clang: {fields: {parameters: [{register: 1}, {register: 2}]}}
