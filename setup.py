"""Package metadata, read from settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read(Path(__file__).with_name("settings.ini"), encoding="utf-8")
settings = parser["DEFAULT"]

setup(
    version=settings["version"],
    description=settings["description"],
    author=settings["author"],
    license=settings["license"],
    keywords=settings["keywords"].split(),
    packages=find_packages(include=["partyemb", "partyemb.*"], exclude=["partyemb.dev"]),
    include_package_data=True,
    install_requires=settings["requirements"].split(),
    extras_require={
        "dask": settings["dask_requirements"].split(),
        "lab": settings["lab_requirements"].split(),
        "ollama": settings["ollama_requirements"].split(),
        "dev": settings["dev_requirements"].split() + settings["dask_requirements"].split(),
    },
    entry_points={
        "console_scripts": settings["console_scripts"].split(),
        "nbdev": ["partyemb=partyemb._modidx:d"],
    },
)
