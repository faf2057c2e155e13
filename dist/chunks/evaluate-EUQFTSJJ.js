import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{j as a,k as b,l as c,m as d}from"./chunk-EJPWF4PX.js";import"./chunk-AW4SCJP5.js";import"./chunk-FG34D4EL.js";import"./chunk-T2MJULNJ.js";import"./chunk-5ZLWICUL.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};
