about: Only clang allows the attribute to share its brackets with another.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)"), numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-expected-bracket, message: "']'"}
  clang: {fields: {parameters: [{register: 1}]}}
