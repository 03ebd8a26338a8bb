#!/usr/bin/env bash
# Installs Debian's WordPress, and the servers on which site.ts runs a private copy of it.
set -euo pipefail

packages=(wordpress wordpress-theme-twentytwentythree php-cli php-mysql mariadb-{client,server}-core)
if ! dpkg --status "${packages[@]}" >/dev/null 2>&1; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi
