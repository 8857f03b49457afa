about: Only clang accepts the attribute on a function directly inside a namespace.
args: -T cs_6_0 -E main
hlsl: |
  namespace blur { [RootSignature("CBV(b2)")] void helper() {} }
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-undeclared-identifier, message: "'RootSignature'"}
  clang: {fields: {parameters: [{register: 1}]}}
