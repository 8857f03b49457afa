about: Only DXC heeds a -rootsig-define macro that is defined after the entry point.
args: -T cs_6_0 -E main -rootsig-define RS
hlsl: |
  [RootSignature("CBV(b2)")]
  [numthreads(1, 1, 1)] void main() {}
  #define RS "CBV(b1)"
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 2}]}}
