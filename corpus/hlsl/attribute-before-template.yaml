about: The attribute cannot stand before the head of a template.
args: -T cs_6_0 -E main -HV 2021
hlsl: |
  [RootSignature("CBV(b1)")] template <typename T> T same(T value) { return value; }
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-attribute-not-allowed}
  clang: {id: err_expected_unqualified_id}
ignored_warnings: hlsl2021 is incomplete
