format: 1
strict: true
allow: [octal-number]
deny: [heap-without-flag]
exclude: [third_party]
signatures:
- shaders: [post/*.hlsl]
  signature: signatures/post.rootsig
- shaders: ["scene/**/*.hlsl"]
  entries: [PS*, VS*]
  signature: {file: scene/common.hlsli, macro: SCENE_RS}
- shaders: [scene]
  signature: signatures/post.rootsig
- shaders: [rays/*.hlsl]
  signature: signatures/rays.rootsig
  local: signatures/hit.rootsig
