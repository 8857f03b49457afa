about: The macro that -rootsig-define names replaces the entry point's attribute.
args: -T cs_6_0 -E main -rootsig-define RS
hlsl: |
  #define RS "CBV(b1)"
  [RootSignature("CBV(b2)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
