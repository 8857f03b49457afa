about: Each use of __COUNTER__ gives the next number, from 0.
args: -T cs_6_0 -E main
hlsl: |
  #define QUOTE(x) #x
  #define TEXT(x) QUOTE(x)
  [RootSignature("CBV(b" TEXT(__COUNTER__) "), CBV(b" TEXT(__COUNTER__) ")")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 0}, {register: 1}]}}
  clang: {fields: {parameters: [{register: 0}, {register: 1}]}}
