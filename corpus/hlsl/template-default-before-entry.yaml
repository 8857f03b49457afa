about: A template with a default argument does not hide the entry point that follows it.
args: -T cs_6_0 -E main -HV 2021
hlsl: |
  template<typename T = float> T twice(T x) { return x + x; }
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
ignored_warnings: hlsl2021 is incomplete|default template arguments
