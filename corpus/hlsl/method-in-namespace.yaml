about: Both compilers allow the attribute on a method of a struct in a namespace.
args: -T cs_6_0 -E main
hlsl: |
  namespace blur { struct Pass { [RootSignature("CBV(b2)")] void run() {} }; }
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
