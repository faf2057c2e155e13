import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{j as a,k as b,l as c,m as d}from"./chunk-SJ36GYC5.js";import"./chunk-U3QJSUPB.js";import"./chunk-VW23XTHY.js";import"./chunk-T2MJULNJ.js";import"./chunk-5ZLWICUL.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};
