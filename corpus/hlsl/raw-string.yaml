about: Only clang reads a raw string in the attribute.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature(R"(CBV(b1))")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-undeclared-identifier, message: "'R'"}
  clang: {fields: {parameters: [{register: 1}]}}
