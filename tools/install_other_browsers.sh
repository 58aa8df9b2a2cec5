#!/usr/bin/env bash
# Gets `make test-browsers` Firefox, WebKit, their drivers and a virtual screen, on Debian.
set -euo pipefail
cd "$(dirname "$0")/.."
packages=(firefox-esr webkit2gtk-driver xvfb libgl1-mesa-dri)

if ! command -v firefox-esr >/dev/null || ! command -v WebKitWebDriver >/dev/null || ! command -v Xvfb >/dev/null; then
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "Run this first: sudo apt-get install ${packages[*]}"
    exit 1
  fi
  apt-get update
  apt-get install --yes "${packages[@]}"
fi

if ! command -v geckodriver >/dev/null && [ ! -x build/browsers/bin/geckodriver ]; then
  if ! command -v micromamba >/dev/null; then
    echo "Put geckodriver on PATH, or install micromamba so that it can be fetched from conda-forge."
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$PWD/build/browsers" --channel conda-forge geckodriver
fi
