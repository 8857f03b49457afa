about: Only clang accepts the hlsl scope before the name of the attribute.
args: -T cs_6_0 -E main
hlsl: |
  [hlsl::RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-expected-bracket, message: "']'"}
  clang: {fields: {parameters: [{register: 1}]}}
ignored_warnings: "unknown attribute 'hlsl'"
