import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var t={done:0,"not-done":1,usage:2,waiting:3,blocked:4},d=({verdict:o,contract:e})=>e==="absent"||e==="unreadable"?t.usage:t[o];export{t as a,d as b};
